// Lessons, drills, exams and the practice game.
export { describeChoices, readAnswer } from "./answer.js";
export {
  type Attempt,
  checkName,
  parseAttempts,
  sittingSchema,
  withAnswer,
  writeAttempts,
} from "./attempt.js";
export { chanceFrom } from "./chance.js";
export { describePlace, findLesson, nextLesson, recordStep, resumeStep } from "./course.js";
export { examQuestions, MOST_QUESTIONS, parseCount, type Setting, USUAL_COUNT } from "./exam.js";
export { decidingCells, type ExplainedStep, type Explanation, explainCoup } from "./explain.js";
export {
  changeStake,
  chipsFor,
  isBroke,
  PACES,
  type Pace,
  playMoney,
  seatName,
  showLimits,
  showOdds,
  withdrawAll,
} from "./game.js";
export { type Lesson, lessonsFor } from "./lessons.js";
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
} from "./progress.js";
export { describeMark, type Question, showAnswer } from "./question.js";
export { QuizMaker } from "./quiz.js";
export {
  describeScore,
  paperCode,
  type Result,
  resultCsv,
  resultOf,
  type Sitting,
  scoresByTopic,
} from "./result.js";
export { nextQuestion } from "./schedule.js";
export { isBeat, isReason, TableProjection, type Told } from "./table-projection.js";
export { askableTopics, parseTopics, TOPIC_NAMES, TOPICS, type Topic, USUAL_TOPICS } from "./topics.js";
