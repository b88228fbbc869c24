export { type Finding, verify } from './brief/verify.js';
export {
  type Answer,
  type Item,
  noProgress,
  type Option,
  type Progress,
  type Question,
  type Recommendation,
} from './documents/answers.js';
export type { Feature, Kind } from './documents/feature.js';
export { type Files, memoryFiles } from './documents/files.js';
export { type Mission, readMission } from './documents/mission.js';
export { Failure } from './failure.js';
export type { Matter } from './interview/agenda.js';
export { respond, type Turn } from './interview/interview.js';
export { parseReply } from './interview/reply.js';
export { accepted, previewOf, type Sheet, sheetOf } from './interview/sheet.js';
export { type Questionnaire, questionnaireOf } from './questions/questionnaire.js';
export { subjectOf } from './questions/subject.js';
export { type Project, readProject } from './recommend/project.js';
export { scriptOf } from './recommend/proofs.js';
export { type BriefScore, type Grade, scoreTaskBrief } from './rubric/score.js';
export { agendaFor } from './workflow/decide.js';
