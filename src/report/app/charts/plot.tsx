import type { ComponentChildren, JSX } from "preact";

const [WIDTH, HEIGHT] = [480, 180];

/** From a share of an axis to the drawing's coordinates. */
export const plotX = (share: number): number => 40 + share * (WIDTH - 54);
export const plotY = (share: number): number => 10 + (1 - share) * (HEIGHT - 34);

interface Props {
  title: string;
  ticks: { at: number; text: string }[];
  children: ComponentChildren;
}

/** A grid whose vertical axis runs from 0 to 1. */
export function Plot({ title, ticks, children }: Props): JSX.Element {
  return (
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
      {[0, 0.25, 0.5, 0.75, 1].map((level) => (
        <g key={level}>
          <line x1={plotX(0)} x2={plotX(1)} y1={plotY(level)} y2={plotY(level)} />
          <text x={plotX(0) - 10} y={plotY(level) + 4} text-anchor="end">
            {level.toFixed(2)}
          </text>
        </g>
      ))}
      {ticks.map(({ at, text }) => (
        <text key={text} x={plotX(at)} y={HEIGHT - 6} text-anchor="middle">
          {text}
        </text>
      ))}
      {children}
    </svg>
  );
}
