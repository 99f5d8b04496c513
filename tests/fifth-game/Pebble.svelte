<svg viewBox="0 0 2 2" width="1em" height="1em" aria-hidden="true">
  <circle cx="1" cy="1" r="0.9" fill="currentColor" />
</svg>
