export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --canvas: #f7f8f8; --surface: #fff; --sunken: #f1f4f4; --line: #e0e5e6;
  --text: #141b1d; --soft: #4d5a5e; --accent: #0d6e66; --tint: #e3f4f1;
  --violet: #6a3fbd; --violet-tint: #f1ebfc; --warn: #8a5200; --warn-tint: #fdf2da;
}
@media (prefers-color-scheme: dark) {
  :root {
    --canvas: #0d1011; --surface: #15191b; --sunken: #0f1314; --line: #283033;
    --text: #e9eeef; --soft: #a5b2b6; --accent: #4fd6c4; --tint: #12302d;
    --violet: #c3a8ff; --violet-tint: #271e3f; --warn: #f0bb5e; --warn-tint: #322711;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  background: linear-gradient(var(--tint), transparent 26rem) no-repeat var(--canvas);
  color: var(--text); font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere;
}
header, main, footer { max-width: 70rem; margin: auto; padding: 0 1.25rem; }
header, footer { display: flex; flex-wrap: wrap; gap: .5rem 1.5rem; align-items: center; font-size: .875rem; }
header { padding-block: 1.25rem; }
footer { padding-block: 3rem; color: var(--soft); }
nav { display: flex; gap: 1.5rem; margin-left: auto; }
a { color: var(--accent); text-underline-offset: .2em; }
nav a, .brand { text-decoration: none; font-weight: 600; }
nav a:hover { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.brand { display: flex; gap: .6rem; align-items: center; color: var(--text); font-size: 1rem; }
h1 { margin-top: 3rem; font-size: clamp(2rem, 6vw, 3.25rem); line-height: 1.1; letter-spacing: -.03em; }
h2 { margin: 3.25rem 0 1rem; font-size: 1.375rem; letter-spacing: -.015em; }
h2 span { color: var(--soft); font-weight: 400; }
h3 { font-size: 1rem; }
.lead { max-width: 42rem; margin-top: 1rem; color: var(--soft); font-size: 1.1875rem; }
ul { padding: 0; list-style: none; }
.grid { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr)); }
.grid.wide { grid-template-columns: repeat(auto-fill, minmax(min(100%, 28rem), 1fr)); }
.card, .rows { border: 1px solid var(--line); border-radius: 12px; background: var(--surface); }
.card { display: flex; flex-direction: column; gap: .65rem; padding: 1.25rem; }
.card p { color: var(--soft); font-size: .9375rem; }
.title, .chips, .links { display: flex; flex-wrap: wrap; gap: .35rem; align-items: center; }
.title h3 { margin-right: auto; }
.summary { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 4; }
.links { gap: .25rem 1rem; font-size: .875rem; }
.badge { padding: .1rem .55rem; border-radius: 1rem; background: var(--warn-tint); color: var(--warn); font-size: .75rem; font-weight: 600; }
.badge.mcp { background: var(--tint); color: var(--accent); }
.badge.a2a { background: var(--violet-tint); color: var(--violet); }
pre, code, .chips { font: .8125rem/1.6 ui-monospace, Menlo, Consolas, monospace; }
.chips li, pre { border: 1px solid var(--line); border-radius: 6px; background: var(--sunken); }
.chips li { padding: 0 .45rem; font-size: .75rem; }
.endpoints { margin-top: auto; padding-top: .4rem; color: var(--soft); font-size: .75rem; }
.endpoints li { display: flex; gap: .5rem; align-items: center; justify-content: space-between; padding-block: .1rem; }
.endpoints span { user-select: all; }
button, input { border: 1px solid var(--line); border-radius: 6px; background: var(--surface); color: var(--text); font: inherit; }
button { flex: none; min-height: 1.75rem; padding: 0 .7rem; font-size: .8125rem; cursor: pointer; }
button:hover { border-color: var(--accent); }
pre + button { align-self: start; }
input { width: min(100%, 30rem); margin-bottom: 1rem; padding: .55rem .8rem; border-color: var(--soft); }
input::placeholder { color: var(--soft); }
summary { padding-block: 1rem; color: var(--accent); font-weight: 600; cursor: pointer; }
.paging { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; margin-top: 1rem; color: var(--soft); font-size: .875rem; }
[hidden] { display: none !important; }
pre { flex: 1; padding: .8rem 1rem; overflow-x: auto; user-select: all; }
.rows li { display: grid; gap: 0 1.5rem; padding: .75rem 1.25rem; color: var(--soft); font-size: .9375rem; }
.rows li + li { border-top: 1px solid var(--line); }
.rows a, .rows code { font-weight: 600; }
.rows code { color: var(--text); line-height: 1.8; }
@media (min-width: 48rem) { .rows li { grid-template-columns: 12rem 1fr; } }
`;
