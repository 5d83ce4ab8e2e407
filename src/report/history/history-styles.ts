export const HISTORY_STYLES = `
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(230px, 1fr)); gap: 14px 20px; }
figcaption { display: flex; justify-content: space-between; gap: 8px; }
figcaption b { white-space: nowrap; }
summary { cursor: pointer; }
summary h2 { display: inline; }
details[open] summary { margin-bottom: 12px; }
th, td { white-space: nowrap; vertical-align: top; }
td:last-child { min-width: 240px; white-space: normal; }
svg { display: block; width: 100%; }
svg.shared { position: absolute; width: 0; height: 0; }
svg text { fill: var(--muted); font-size: 10px; }
path { fill: none; stroke-linecap: round; stroke-linejoin: round; }
.changes { padding: 0; list-style: none; }
.grid { stroke: var(--line); }
.band { fill: var(--accent); stroke: var(--accent); opacity: 0.15; }
.mean { stroke: var(--accent); stroke-width: 1.5; }
.dot { stroke: var(--accent); stroke-width: 5; }
.failed { stroke: var(--bad); }
.change { stroke: var(--warn); stroke-dasharray: 2 3; }
.commit { stroke: var(--muted); }
`;
