import type { ComponentChildren, JSX } from "preact";

export type Tone = "good" | "bad" | "warn" | "accent" | "none" | "corpus" | "retrieval" | "generation";

/** Each tone has a sign too, so that nothing is told by colour alone. */
export const SIGNS = { good: "✓", bad: "✕", warn: "?", none: "–" } as const;
export const OUTCOME_TONES = { pass: "good", fail: "bad", unscored: "none" } as const;

interface Parent {
  children?: ComponentChildren;
}

interface CardProps extends Parent {
  id?: string;
  class?: string;
  title: string;
  hint?: string;
  /** Stands beside the title. */
  tools?: ComponentChildren;
}

export function Card({ id, class: kind = "", title, hint, tools, children }: CardProps): JSX.Element {
  return (
    <section id={id} class={`card stack ${kind}`} aria-label={title} tabIndex={id ? -1 : undefined}>
      <header class="card-head">
        <div>
          <h2>{title}</h2>
          {hint && <p class="muted small">{hint}</p>}
        </div>
        {tools}
      </header>
      {children}
    </section>
  );
}

export function Block({ title, children }: Parent & { title: string }): JSX.Element {
  return (
    <section class="block" aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

export function Badge({ tone = "none", children }: Parent & { tone?: Tone }): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Marked({ tone, children }: Parent & { tone: keyof typeof SIGNS }): JSX.Element {
  return (
    <Badge tone={tone}>
      <span aria-hidden="true">{SIGNS[tone]} </span>
      {children}
    </Badge>
  );
}

export function percent(share: number): string {
  return `${Math.min(1, Math.max(0, share)) * 100}%`;
}

export function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="bar">
      <span style={{ width: percent(share) }} />
    </span>
  );
}

/** Names and values. Pairs with no value are left out. */
export function Facts({ pairs }: { pairs: [string, ComponentChildren][] }): JSX.Element {
  return (
    <dl class="facts">
      {pairs
        .filter(([, value]) => value !== undefined && value !== null && value !== "")
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Data of a shape that the page does not know, such as a user's metadata or a stage's output. */
export function Data({ value }: { value: unknown }): JSX.Element {
  if (value === null || typeof value !== "object") return <span class="text">{String(value)}</span>;
  if (!Array.isArray(value)) {
    return <Facts pairs={Object.entries(value).map(([name, item]) => [name, <Data key={name} value={item} />])} />;
  }
  if (value.every((item) => typeof item !== "object")) return <span class="text">{value.join(", ")}</span>;
  return (
    <div class="items">
      {value.map((item, index) => (
        <Data key={index} value={item} />
      ))}
    </div>
  );
}

export function Fold({ title, children }: Parent & { title: string }): JSX.Element {
  return (
    <details class="fold">
      <summary>{title}</summary>
      {children}
    </details>
  );
}
