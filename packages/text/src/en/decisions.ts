/** The third-card rules. Their figures are read off the machine. */
export const DECISION_MESSAGES = {
  "tableau.span": "{count, plural, =2 {{least} or {most}} other {{least} to {most}}}",
  "tableau.natural": "A two-card 8 or 9 on either side is a natural, and nobody draws.",
  "tableau.earlyTie": "At this table, equal two-card totals end the coup as a tie.",
  "tableau.player": "Player draws on {draws} and stands on {stands}.",
  "tableau.bankerAfterStand": "When Player stands, Banker draws on {draws} and stands on {stands}.",
  "tableau.bankerOnNatural": "Banker does not draw on a natural.",
  "tableau.bankerAfterDraw":
    "On {total}, Banker {shape, select, never {always stands} always {draws whatever Player's third card is} unless {draws unless Player's third card counts {values}} other {draws only when Player's third card counts {values}}}.",

  "cell.player": "Player on {total}",
  "cell.bankerAfterStand": "Banker on {total} after Player stood",
  "cell.bankerAfterDraw": "Banker on {total} against {third, plural, =8 {an} other {a}} {third}",

  "decision.early-tie": "Both hands total {playerTotal}, and at this table that ends the coup as a tie.",
  "decision.no-natural":
    "Player has {playerTotal} and Banker has {bankerTotal}: no natural 8 or 9, so play goes on.",
  "decision.natural":
    "Player has {isPlayers, select, true {a natural {playerTotal}} other {{playerTotal}}} and Banker has {isBankers, select, true {a natural {bankerTotal}} other {{bankerTotal}}}, so nobody draws.",
  "decision.player":
    "Player {action, select, draw {draws} other {stands}} on {total}: whatever Banker has, Player draws on {draws} and stands on {stands}.",
  "decision.bankerAfterStand":
    "Banker {action, select, draw {draws} other {stands}} on {total}: when Player stands, Banker draws on {draws} and stands on {stands}.",
  "decision.bankerOnNatural":
    "Banker {action, select, draw {draws} other {stands}} on {total} against {third, plural, =8 {an} other {a}} {third}: Banker does not draw on a natural.",
  "decision.bankerAfterDraw":
    "Banker {action, select, draw {draws} other {stands}} on {total} against {third, plural, =8 {an} other {a}} {third}: on {total}, Banker {shape, select, never {always stands} always {draws whatever Player's third card is} unless {draws unless Player's third card counts {values}} other {draws only when Player's third card counts {values}}}.",
} as const;
