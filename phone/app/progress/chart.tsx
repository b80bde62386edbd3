import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { daysBetween, type LocalDate } from "../../../core/calendar.ts";
import { day, number } from "../texts/format.ts";
import { thinned } from "./thinned.ts";
import { ticksOf } from "./ticks.ts";

export interface Point {
  date: LocalDate;
  value: number;
}

interface Box {
  width: number;
  height: number;
  low: number;
  high: number;
}

const WIDTH = 290;

/** Beyond this many, dots would only blur the line. */
const MOST_DOTS = 40;

/** Days are spaced by time, so a break in training shows as one. */
function placesOf(points: readonly Point[], { width, height, low, high }: Box): [x: number, y: number][] {
  const first = points[0]!.date;
  const days = daysBetween(first, points.at(-1)!.date);
  return points.map(({ date, value }) => [
    days === 0 ? width / 2 : width * daysBetween(first, date) / days,
    high === low ? height / 2 : height * (high - value) / (high - low),
  ]);
}

/** A trend at a glance. */
export function Sparkline({ points }: { points: readonly Point[] }): JSX.Element | null {
  if (points.length < 2) return null;
  const values = points.map(({ value }) => value);
  const places = placesOf(points, { width: 60, height: 22, low: Math.min(...values), high: Math.max(...values) });
  return (
    <svg class="sparkline" viewBox="-2 -2 64 26" aria-hidden="true">
      <polyline points={places.join(" ")} />
    </svg>
  );
}

/** A line over time. A finger or the arrow keys pick the day whose figures are shown above it. */
export function Chart<P extends Point>(
  { points: all, label, describe }: { points: readonly P[]; label: string; describe(point: P): [string, string] },
): JSX.Element {
  const points = thinned(all, WIDTH);
  const [picked, setPicked] = useState(points.length - 1);
  const values = points.map(({ value }) => value);
  const ticks = ticksOf(Math.min(...values), Math.max(...values));
  const box = { width: WIDTH, height: 150, low: ticks[0]!, high: ticks.at(-1)! };
  const places = placesOf(points, box);
  const index = Math.min(picked, points.length - 1);
  const [x, y] = places[index]!;
  const [figure, detail] = describe(points[index]!);
  const pickNearest = ({ currentTarget, clientX }: { currentTarget: SVGSVGElement; clientX: number }) => {
    const at = new DOMPoint(clientX).matrixTransform(currentTarget.getScreenCTM()!.inverse()).x;
    const distances = places.map(([placeX]) => Math.abs(placeX - at));
    setPicked(distances.indexOf(Math.min(...distances)));
  };
  return (
    <div class="chart">
      <p class="large">{figure}</p>
      <p class="small muted">{detail}</p>
      <svg
        viewBox="-8 -14 336 188"
        role="slider"
        tabindex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={points.length - 1}
        aria-valuenow={index}
        aria-valuetext={`${figure}, ${detail}`}
        onPointerDown={pickNearest}
        onPointerMove={pickNearest}
        onKeyDown={({ key }) =>
          setPicked(Math.max(0, index + Number(key === "ArrowRight") - Number(key === "ArrowLeft")))}
      >
        {ticks.map((tick, at) => (
          <g key={tick} transform={`translate(0 ${box.height * (1 - at / (ticks.length - 1))})`}>
            <line x2={box.width} />
            <text x={box.width + 9} y={4}>{number(tick)}</text>
          </g>
        ))}
        <polygon points={`${places[0]![0]},${box.height} ${places.join(" ")} ${places.at(-1)![0]},${box.height}`} />
        <polyline points={places.join(" ")} />
        {places.length <= MOST_DOTS && places.map(([cx, cy]) => <circle key={cx} {...{ cx, cy }} r={2.5} />)}
        <circle class="picked" cx={x} cy={y} r={5.5} />
        <text y={box.height + 20}>{day(points[0]!.date, "month")}</text>
        <text x={box.width} y={box.height + 20} text-anchor="end">{day(points.at(-1)!.date, "month")}</text>
      </svg>
    </div>
  );
}
