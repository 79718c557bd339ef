/** Practice, an exam or a quiz, as far as someone has gone with it. */
export interface DrillSession extends Paper, Attempt {}

/** Practice starts with no questions, since each follows from the answers before it. */
export function practicePaper({ ruleset, topics, count }: Setting): Paper {
  // Topics with nothing to ask are refused before anything is begun.
  askableTopics(topics, ruleset);
  return { kind: "practice", rules: ruleset.name, count, questions: [] };
}

/** From the first question. An exam or a quiz asks the same ones each time, and practice asks new ones. */
export function beginSession(paper: Paper, name?: string): DrillSession {
  return { ...paper, ...beginAttempt(name), questions: paper.kind === "practice" ? [] : paper.questions };
}

/** The session with a question ready to ask, unless it is over. */
export function withNextQuestion(
  session: DrillSession,
  progress: Progress,
  { topics, ruleset }: Omit<Setting, "count">,
): DrillSession {
  const { questions, answers, count } = session;
  if (questions.length > answers.length || questions.length === count) return session;
  const next = nextQuestion(progress, topics, ruleset, chanceFrom(randomSeed()));
  return { ...session, questions: [...questions, next] };
}
