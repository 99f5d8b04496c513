// AssemblyScript, not TypeScript: `npm run build:layers` compiles it to ../layers.json. Every usize is an address.

/** Sixteen neurons fill four registers of four. */
const BLOCK_BYTES: usize = 64;

/** One layer of rectified neurons over the inputs from `start` to `end`. A row of weights is `rowBytes` long. */
function fire(
  weights: usize,
  rowBytes: usize,
  rows: usize,
  values: usize,
  start: usize,
  end: usize,
  out: usize,
): void {
  const zero = f32x4.splat(0);
  // A pass over the inputs sums two blocks where there are two left.
  for (let block: usize = 0; block < rowBytes; block += 2 * BLOCK_BYTES) {
    const isWide = block + BLOCK_BYTES < rowBytes;
    let a = zero;
    let b = zero;
    let c = zero;
    let d = zero;
    let e = zero;
    let f = zero;
    let g = zero;
    let h = zero;
    for (let input = start; input < end; input++) {
      const value = v128.load_splat<f32>(values + input * 4);
      const row = weights + block + rowBytes * load<u16>(rows + input * 2);
      a = f32x4.add(a, f32x4.mul(value, v128.load(row)));
      b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
      if (!isWide) continue;
      e = f32x4.add(e, f32x4.mul(value, v128.load(row, 64)));
      f = f32x4.add(f, f32x4.mul(value, v128.load(row, 80)));
      g = f32x4.add(g, f32x4.mul(value, v128.load(row, 96)));
      h = f32x4.add(h, f32x4.mul(value, v128.load(row, 112)));
    }
    v128.store(out + block, f32x4.pmax(a, zero));
    v128.store(out + block, f32x4.pmax(b, zero), 16);
    v128.store(out + block, f32x4.pmax(c, zero), 32);
    v128.store(out + block, f32x4.pmax(d, zero), 48);
    if (!isWide) return;
    v128.store(out + block, f32x4.pmax(e, zero), 64);
    v128.store(out + block, f32x4.pmax(f, zero), 80);
    v128.store(out + block, f32x4.pmax(g, zero), 96);
    v128.store(out + block, f32x4.pmax(h, zero), 112);
  }
}

/** What `Network.run` describes. */
export function run(
  weights: usize,
  width: usize,
  rows: usize,
  values: usize,
  ends: usize,
  pools: usize,
  outputs: usize,
  groups: usize,
  count: usize,
): f32 {
  const rowBytes = width * 4;
  const pooled = width * 2;
  for (let row: usize = 0; row < pooled; row += 8) {
    v128.store(rows + (count + row) * 2, i16x8.add(i16x8.splat(i16(row)), i16x8(0, 1, 2, 3, 4, 5, 6, 7)));
    v128.store(values + (count + row) * 4, f32x4.splat(0));
    v128.store(values + (count + row) * 4, f32x4.splat(0), 16);
  }
  let start: usize = 0;
  for (let group: usize = 0; group < groups; group++) {
    const end: usize = load<u16>(ends + group * 2);
    const pool = values + count * 4 + rowBytes * load<u8>(pools + group);
    fire(weights, rowBytes, rows, values, start, end, outputs);
    for (let at: usize = 0; at < rowBytes; at += 16)
      v128.store(pool + at, f32x4.add(v128.load(pool + at), v128.load(outputs + at)));
    outputs += rowBytes;
    start = end;
  }
  // Most of the pools are zero, so the second layer reads a copy of its inputs without those.
  const first = count + pooled;
  let last = first;
  for (let input = start; input < first; input++) {
    const value = load<f32>(values + input * 4);
    store<f32>(values + last * 4, value);
    store<u16>(rows + last * 2, load<u16>(rows + input * 2));
    last += usize(value != 0);
  }
  fire(weights, rowBytes, rows, values, first, last, outputs);
  let sum: f32 = 0;
  for (let at: usize = 0; at < rowBytes; at += 4)
    sum += load<f32>(outputs + at) * load<f32>(weights + pooled * rowBytes + at);
  return sum;
}
