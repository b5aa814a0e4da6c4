/** However often the result is called, `work` runs once, `ms` after the first of those calls. */
export function coalesce(ms: number, work: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      work();
    }, ms);
  };
}
