/** Where a key moves the focus in a row-by-row grid, or `null` for a key that isn't ours. */
export function nextFocus(
  event: KeyboardEvent,
  index: number,
  columns: number,
  count: number,
): number | null {
  if (event.altKey || event.metaKey) return null;
  const rowStart = index - (index % columns);
  const rowEnd = Math.min(rowStart + columns, count) - 1;
  const targets: Record<string, number> = {
    ArrowLeft: Math.max(index - 1, rowStart),
    ArrowRight: Math.min(index + 1, rowEnd),
    ArrowUp: index < columns ? index : index - columns,
    ArrowDown: index + columns < count ? index + columns : index,
    Home: event.ctrlKey ? 0 : rowStart,
    End: event.ctrlKey ? count - 1 : rowEnd,
  };
  return targets[event.key] ?? null;
}
