// The window's colours. Themes use a media query, since the page may be opened in an older browser.
export const STYLE = `
:root { color-scheme: light dark; font: 14px/1.45 Inter, system-ui, sans-serif;
  --canvas: #f6f6f8; --surface: #fff; --line: #e2e2e8; --text: #1a1b20; --muted: #5d606b; --accent: #4350d0; --accent-wash: #eef0fe;
  --good: #146c43; --good-wash: #e6f5ec; --caution: #8a5300; --caution-wash: #fff5df; --danger: #bb1e27; --danger-wash: #fdeeee }
@media (prefers-color-scheme: dark) { :root {
  --canvas: #101114; --surface: #17181c; --line: #2b2d34; --text: #ebecf0; --muted: #9da1ad; --accent: #9ba5ff; --accent-wash: #22253f;
  --good: #5ecb92; --good-wash: #14291f; --caution: #f0b752; --caution-wash: #2e2513; --danger: #ff8f8f; --danger-wash: #34191c } }
* { box-sizing: border-box }
body { margin: 0 auto; padding: 28px 24px 64px; max-width: 1120px; background: var(--canvas); color: var(--text); overflow-wrap: anywhere }
h1, h2, h3, h4, p, ul, dl, dd, figure, blockquote { margin: 0; padding: 0 }
h1 { margin-bottom: 4px; font-size: 22px; letter-spacing: -.01em }
h2 { margin: 28px 0 10px; font-size: 15px }
h1, h2, h3, strong { font-weight: 600 }
a { color: inherit }
time { font-variant-numeric: tabular-nums; white-space: nowrap }
summary { cursor: pointer }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
.good { --tone: var(--good); --wash: var(--good-wash) }
.caution { --tone: var(--caution); --wash: var(--caution-wash) }
.danger { --tone: var(--danger); --wash: var(--danger-wash) }
.accent { --tone: var(--accent); --wash: var(--accent-wash) }
.quiet { --tone: var(--muted); --wash: var(--canvas) }
header .caution { margin-block: 4px }
p.quiet { color: var(--muted) }
.small { margin-top: 8px }
.small, small, main time, details, figcaption, .when { font-size: 12px }
.badge { padding: 1px 7px; border-radius: 9px; background: var(--wash); color: var(--tone); font-size: 12px; font-weight: 600; white-space: nowrap }

.groups { columns: 3 320px; column-gap: 12px }
.group { margin-bottom: 12px; overflow: hidden; border: 1px solid var(--line); border-radius: 10px; background: var(--surface); break-inside: avoid }
.group h3 { display: flex; justify-content: space-between; padding: 8px 14px; background: var(--wash); color: var(--tone); font-size: 14px }
.group li { list-style: none; border-top: 1px solid var(--line) }
.group a { display: flex; gap: 12px; justify-content: space-between; align-items: baseline; padding: 9px 14px; font-size: 14px; text-decoration: none }
.group a:hover strong { text-decoration: underline }
.group small { display: block; margin-top: 2px }
.group small, .group time, .group summary { color: var(--muted) }
.group summary { padding: 8px 14px; border-top: 1px solid var(--line) }

svg { display: block; border-radius: 8px; box-shadow: 0 0 0 1px var(--line) }
rect { fill: #f0a02024; stroke: #f0a020; stroke-width: 2; vector-effect: non-scaling-stroke }
circle { fill: #5560dd88; stroke: #fff; stroke-width: 3 }
line { stroke: #5560ddb3; stroke-width: 8; stroke-linecap: round }
.film { display: flex; gap: 10px; padding: 2px 2px 8px; overflow-x: auto }
.film a { flex: none; color: var(--tone); font-size: 11px; text-align: center; text-decoration: none }
.film svg { height: 150px; margin: 0 auto 5px }
.film a:not(.quiet) { font-weight: 600 }
.film a:not(.quiet) svg { box-shadow: 0 0 0 2px var(--tone) }

.bar { display: flex; flex-wrap: wrap; gap: 0 16px; justify-content: space-between; align-items: baseline }
.filter { display: flex; flex-wrap: wrap; gap: 4px 14px; font-size: 13px }
.filter label { display: flex; gap: 5px; align-items: center; min-height: 24px }
.filter input { margin: 0; accent-color: var(--accent) }
.steps:has(#no-reads:checked) .read:not(:target), .steps:has(#only-notable:checked) article:not(.notable, :target) { display: none }
.block { content-visibility: auto; contain-intrinsic-size: auto 30000px }
.day { margin: 10px 0 8px; color: var(--muted); font-size: 12px }
article { display: flex; flex-wrap: wrap; gap: 8px 16px; margin-bottom: 6px; padding: 10px 14px; scroll-margin-top: 24px;
  border: 1px solid var(--line); border-radius: 8px; background: var(--surface) }
article.notable { box-shadow: inset 3px 0 var(--tone) }
article.nested { margin-left: 28px }
article:target { outline: 2px solid var(--accent) }
.when { flex: none; width: 72px; padding-top: 2px; color: var(--muted) }
.when a { display: block; padding-block: 3px; text-decoration: none; white-space: nowrap }
.what { flex: 1 1 200px; min-width: 0 }
h4 { display: inline; margin-right: 4px; font-size: 14px; font-weight: 600 }
.read h4 { color: var(--muted); font-weight: 400 }
blockquote { width: fit-content; margin-top: 8px; padding: 7px 12px; border-radius: 8px; background: var(--canvas); white-space: pre-wrap }
.decision { margin-top: 8px; color: var(--tone) }
.what details { color: var(--muted) }
.what summary { padding-block: 4px }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 2px 12px; align-items: baseline }
dd { color: var(--text); font-family: ui-monospace, monospace }
.seen { margin-block: 8px 4px; font-size: 13px }
.seen dt { color: var(--muted) }
.seen dd { white-space: pre-wrap }
.pictures { display: flex; gap: 10px; max-width: 100%; outline-offset: 4px; cursor: zoom-in }
.pictures svg { height: 170px; max-width: 100% }
.notable .pictures svg { height: 260px }
figure { min-width: 0 }
figcaption { margin-top: 4px; color: var(--muted); text-align: center }
article .pictures:focus { cursor: auto }
article .pictures:focus svg { height: min(720px, 88vh) }

@media (max-width: 600px) {
  body { padding: 20px 12px 48px }
  article.nested { margin-left: 14px }
  .when { display: flex; gap: 10px; align-items: baseline; width: 100%; margin-bottom: -6px; padding: 0 }
  .what { flex-basis: 100% }
  .pictures:focus { flex-wrap: wrap }
}
@media print { .filter, nav { display: none } article { break-inside: avoid } }
`;
