// Lessons and drills, for the CLI and the viewer. It is not published.
export { describeChoices, readAnswer } from "../practice/answer.js";
export {
  type Attempt,
  checkName,
  parseAttempts,
  sittingSchema,
  withAnswer,
  writeAttempts,
} from "../practice/attempt.js";
export { type Chance, chanceFrom } from "../practice/chance.js";
export { describePlace, findLesson, nextLesson, recordStep, resumeStep } from "../practice/course.js";
export { examQuestions, MOST_QUESTIONS, parseCount, type Setting, USUAL_COUNT } from "../practice/exam.js";
export { type Lesson, lessonsFor } from "../practice/lessons.js";
export {
  type Answer,
  accuracyOf,
  describeProgress,
  NO_PROGRESS,
  type Progress,
  parseProgress,
  recordAnswer,
  STANDINGS,
  type Standing,
  showSpeed,
  standingOf,
} from "../practice/progress.js";
export { describeMark, type Question, showAnswer } from "../practice/question.js";
export { QuizMaker } from "../practice/quiz.js";
export {
  describeScore,
  paperCode,
  type Result,
  resultCsv,
  resultOf,
  type Sitting,
  scoresByTopic,
} from "../practice/result.js";
export { nextQuestion } from "../practice/schedule.js";
export {
  askableTopics,
  parseTopics,
  TOPIC_NAMES,
  TOPICS,
  type Topic,
  USUAL_TOPICS,
} from "../practice/topics.js";
