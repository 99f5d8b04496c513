import { ALL_PLACES, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { SPOTS } from '../board/map/geography.ts';

/** In pixels. A press that moves less is a click. */
const SLACK = 6;
/** In the map's units. It takes in the squads that stand beside a place. */
const DROP_REACH = 110;

interface DragHandlers {
  begin(): void;
  move(point: Point, place: Place | null): void;
  end(place: Place | null): void;
}

function placeNear({ x, y }: Point): Place | null {
  const gaps = ALL_PLACES.map((place) => Math.hypot(SPOTS[place].x - x, SPOTS[place].y - y));
  const least = Math.min(...gaps);
  return least <= DROP_REACH ? gaps.indexOf(least) : null;
}

/** Follows a press on the map. Once it is a drag, the map captures the pointer, so no click reaches a squad or a place. */
export function followDrag(
  map: SVGSVGElement,
  press: PointerEvent,
  { begin, move, end }: DragHandlers,
): void {
  if (press.button !== 0) return;
  const listening = new AbortController();
  const { signal } = listening;
  let isDrag = false;
  let place: Place | null = null;

  function follow({ clientX, clientY }: PointerEvent): void {
    if (!isDrag) {
      if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK || !map.isConnected) return;
      isDrag = true;
      map.setPointerCapture(press.pointerId);
      begin();
    }
    const point = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
    place = placeNear(point);
    move(point, place);
  }

  function release({ type }: PointerEvent): void {
    listening.abort();
    if (isDrag && map.isConnected) end(type === 'pointerup' ? place : null);
  }

  window.addEventListener('pointermove', follow, { signal });
  window.addEventListener('pointerup', release, { signal });
  window.addEventListener('pointercancel', release, { signal });
}
