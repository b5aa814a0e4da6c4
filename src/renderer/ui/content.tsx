import type { LucideIcon } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactElement {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      <p>{children}</p>
      {action}
    </div>
  );
}

/** Rows without a value are left out. */
export function Facts({ rows }: { rows: [name: string, value: ReactNode][] }): ReactElement {
  return (
    <dl className="facts">
      {rows
        .filter(([, value]) => value !== undefined && value !== false)
        .map(([name, value], index) => (
          <Fragment key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

/** Isolates what is in quotes, so that right-to-left text from a phone cannot reorder the words around it. */
export function Sentence({ text }: { text: string }): ReactElement {
  const [, before, quoted, after] = /^(.*?)“(.*?)”(.*)$/s.exec(text) ?? [];
  if (quoted === undefined) return <>{text}</>;
  return (
    <>
      {before}“<bdi>{quoted}</bdi>”{after && <Sentence text={after} />}
    </>
  );
}

/** Focusable, so that the keyboard can scroll it. */
export function Scroller(props: { label: string; className: string; children: ReactNode }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region has to take focus
    <section className={props.className} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}

/** Why a form's last change was refused, if it was. */
export function Failure({ message }: { message?: string }): ReactElement | null {
  if (!message) return null;
  return (
    <p className="callout setting-body" role="alert">
      {message}
    </p>
  );
}
