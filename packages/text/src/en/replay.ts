/** The page's frame and its Replay view. */
export const REPLAY_MESSAGES = {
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
} as const;
