/**
 * Nothing relies on colour or on backgrounds, which printers drop. These fonts share their widths, so a page
 * that fits A4 and Letter here fits them anywhere.
 */
export const REPORT_STYLE = `
@page { margin: 11mm 13mm }
html { font: 15px/1.35 Arial, "Liberation Sans", Helvetica, sans-serif; color: #16181a; background: #fff }
body { max-width: 56rem; margin: 1.5rem auto; padding: 0 1rem; overflow-wrap: anywhere; font-variant-numeric: tabular-nums }
@media print { html { font-size: 8.6pt; line-height: 1.22 } html.crowded { font-size: 7.4pt } body { max-width: none; margin: 0; padding: 0 } }
h1 { margin: 0; font: 700 1.7rem/1.2 Georgia, "Liberation Serif", serif }
h2 { margin: .6rem 0 .2rem; border-bottom: 1px solid #16181a; font-size: 1rem; break-after: avoid }
p, ul, ol, dl { margin: .2rem 0 }
ul, ol { padding-left: 1.5rem }
code { font: .9rem ui-monospace, Menlo, Consolas, "Liberation Mono", monospace }
dl { display: grid; grid-template-columns: 8.2rem minmax(0, 1fr); gap: .1rem .6rem }
dt { grid-column: 1; font-weight: 600 }
dd { grid-column: 2; margin: 0 }
.verdict-aspects > div { display: contents }
.verdict-aspects + .points { margin-top: -.1rem }
table { width: 100%; margin: .2rem 0; border-collapse: collapse }
th, td { padding: .08rem .6rem .08rem 0; border-bottom: 1px solid #d5d8db; text-align: left; vertical-align: top }
th, .number { overflow-wrap: normal }
time { white-space: nowrap }
tr, .hands { break-inside: avoid }
.lines { padding: 0; list-style: none }
.lines li { display: flex; justify-content: space-between; gap: .8rem; border-bottom: 1px solid #d5d8db; break-inside: avoid }
.lines.many { columns: 22rem 2; column-gap: 1.5rem }
.knock-on { break-before: page }
.knock-on .status { border-color: #16181a }
.knock-on table:last-child td:first-child { white-space: nowrap }
.knock-on .lines { margin: 0; columns: auto }
.knock-on .lines li { border: 0 }
.number { text-align: right }
.status { margin: .5rem 0; padding: .3rem .7rem; border: 2px solid; border-color: #17663a }
.status.broken { border: 4px double #a3161c }
.headline { font-size: 1.25rem; font-weight: 700 }
.verified { color: #17663a } .failed { color: #a3161c } .unchecked { color: #6d5200 }
.aside { color: #4a5056 }
.cards { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0 1.2rem; align-items: start }
@media screen and (max-width: 40rem) { .cards, dl { display: block } table { font-size: .85rem } }
.hands p { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem }
.hands b { min-width: 3.5rem }
.card { min-width: 2.5rem; padding: .3rem 0; border: 1px solid #16181a; border-radius: .25rem; font-size: 1.15rem; font-weight: 600; text-align: center }
.card.red { color: #b3171e }
`;

export const CASE_STYLE = `
article { margin-top: 2rem; break-inside: avoid }
article h1 { font-size: 1.35rem }
code { white-space: pre-wrap }
.status.plain { border-color: #16181a }
.total { break-inside: avoid }
.summary td:first-child { overflow-wrap: normal }
.summary td + td { width: 32% }
@media screen and (max-width: 40rem) { .summary time { white-space: normal } }
`;
