/**
 * The first half of a double click can bring another button or switch under the pointer, or give the same one another meaning.
 * The second half was not aimed at that, so it is dropped, everywhere in the window.
 */
export function guardAgainstDoubleClicks(): void {
  let first: { button: Element | null; name: string } | undefined;
  const guard = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest('button, .switch') : null;
    const name = button?.ariaLabel ?? button?.textContent ?? '';
    if (event.detail < 2) first = { button, name };
    else if (button && (button !== first?.button || name !== first.name)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // Not on the document: React Aria listens there, and makes up a click of its own when it sees none.
  document.body.addEventListener('click', guard, { capture: true });
}
