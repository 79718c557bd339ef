/** For the page and for paper alike. All is drawn in the text's colour, so it survives black and white. */
export const FAIRNESS_STYLE = `
.fairness :is(h2, h3, h4) { margin: 1rem 0 .3rem; break-after: avoid }
.fairness :is(h3, h4) { font-size: 1rem }
.fairness :is(p, ul, figure) { margin: .35rem 0 }
.fairness :is(p, li, figcaption) { max-width: 54rem }
.fairness ul { padding-left: 1.2rem }
.fairness .answer { margin: .5rem 0; padding: .4rem .8rem; border: 1px solid }
.fairness .answer.flagged { border: 4px double }
.fairness .headline { font-size: 1.2rem; font-weight: 700 }
.fairness :is(.key, figcaption) { font-size: .85rem }
.fairness .key { break-after: avoid }
.fairness :is(figure, table, .sighting, .bettor) { break-inside: avoid }
.fairness .sighting + .sighting { margin-top: .8rem }
.fairness .places { margin: .2rem 0; padding-left: 1.5rem }
.fairness .places button { min-height: 1.75rem; padding: 0 .5rem }
.fairness .stretch { display: flex; flex-wrap: wrap; gap: .35rem 0; margin: .3rem 0; padding: 0; list-style: none }
.fairness .stretch li { display: grid; min-width: 2.3rem; margin-right: -1px; padding: .1rem 0; border: 1px solid; text-align: center; white-space: nowrap }
.fairness .stretch .mark { min-width: 1.5rem; border-color: transparent }
.fairness .plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr)); gap: 0 1.5rem; align-items: start }
.fairness table { width: 100%; margin: .3rem 0; border-collapse: collapse; font-size: .85rem }
.fairness :is(th, td) { padding: .05rem 0 .05rem .4rem; border: 0; vertical-align: middle; overflow-wrap: normal }
.fairness th:first-child { width: 36%; padding-left: 0; text-align: left; overflow-wrap: anywhere }
.fairness tbody th { font-weight: 400 }
.fairness thead th { border-bottom: 1px solid; text-align: center }
.fairness .number { width: 14%; text-align: right; white-space: nowrap }
.fairness .lengths th:first-child { width: 5rem }
.fairness svg { display: block; width: 100%; overflow: visible; fill: currentColor; stroke: currentColor }
.fairness td > svg { height: 1.1rem }
.fairness .range { fill-opacity: .14; stroke-opacity: .6 }
.fairness .bar { fill-opacity: .3; stroke: none }
.fairness .ticks { stroke-width: 1.5 }
.fairness .path { height: 13rem; margin: 1.6rem 0 2.6rem }
.fairness .path :is(polyline, polygon) { vector-effect: non-scaling-stroke; stroke-linejoin: round }
.fairness .path polyline { fill: none; stroke-width: 2 }
.fairness .path .average { stroke-width: 1; stroke-dasharray: 5 4 }
.fairness .path .grid { stroke-opacity: .25 }
.fairness .path text { stroke: none; font-size: .8rem }
`;
