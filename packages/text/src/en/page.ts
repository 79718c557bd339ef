/** The page's frame, its welcome, and the opening of logs. */
export const PAGE_MESSAGES = {
  "page.needsScript": "This page needs JavaScript. It runs offline and sends nothing anywhere.",
  "page.name": "Baccarat",
  "page.title": "{view} · Baccarat",
  "page.views": "Views",
  "view.replay": "Replay",
  "view.learn": "Learn",
  "view.drill": "Drill",
  "view.explain": "Explain",
  "view.play": "Play",
  "view.dispute": "Dispute",

  "open.pick": "Open a log",
  "open.drop": "Drop a log to step through it",
  "open.refused": "{name} was not opened.",
  "open.ownRefused": "The log in this page was not opened.",
  "open.damaged": "It cannot be read, or is damaged. Copy it again.",
  "open.copyGone": 'Its copy is gone. Run "baccarat view" on it again.',
  "open.stillShown": "What is shown below is still {name}.",
  "open.notLinked": "{name} is not the log that the link was made for, so it opens at its start.",
  "open.oneAtATime": "One log is opened at a time. Not opened: {names}.",

  "linkedLog.finding": "Finding the log…",
  "linkedLog.absent": "This link's log is not here",
  "linkedLog.openIt":
    "It is not in this page, and this browser has not kept it. Open its file to go to the linked step.",
  "linkedLog.seeOwn": "See this page's own log, {name}",

  "welcome.title": "Baccarat, one card at a time",
  "welcome.promise":
    "See why every card is drawn. It is all free, with play money, and nothing leaves this page.",
  "welcome.learn": "Learn the game",
  "welcome.play": "Play a shoe",
  "welcome.replay": "Replay a log",
  "welcome.replayHow":
    "Drop a log anywhere on this page, or pick one, to verify it and step through it. For a spreadsheet or another system's record, make a log first with {command}.",
  "welcome.sample": "Try a sample shoe",
  "welcome.sampleName": "A sample shoe",
  "wayIn.drill": "Drill the third card",
  "wayIn.explain": "Explain a hand",
  "wayIn.dispute": "Settle a dispute",
  "wayInText.drill": "Questions that return to what you miss, until you call every draw.",
  "wayInText.explain": "Pick any cards, and see each decision with its rule.",
  "wayInText.dispute": "Enter a hand as it lay, and learn whether it stands and what is owed.",
} as const;
