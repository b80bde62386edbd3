/** At most about `most` of the points: the first, the last, and the highest of each stretch between them. */
export function thinned<Point extends { value: number }>(points: readonly Point[], most: number): readonly Point[] {
  if (points.length <= most) return points;
  const stretch = Math.ceil(points.length / most);
  const peaks = [...Map.groupBy(points.slice(1, -1), (_, index) => Math.floor(index / stretch)).values()]
    .map((group) => group.reduce((peak, point) => point.value > peak.value ? point : peak));
  return [points[0]!, ...peaks, points.at(-1)!];
}
