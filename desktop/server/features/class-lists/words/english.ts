import type { ListWords } from './list-words';

export const english: ListWords = {
  headings: {
    fullName:
      '(?:full|display|complete|sortable)name|(?:first|last|sur)?(?:name)?(?:and)?(?:first|last|sur)name(?:and)?(?:first|last|sur)?name|name(?:and)?surname',
    firstName: 'first(?:name)?s?|givennames?|forenames?',
    lastName: 'last(?:name)?|surname|familyname',
    name: 'names?',
    email: 'e?mails?(?:address)?',
    team: '(?:teams?|company)(?:name|number|no)?',
    group: 'groups?(?:name|number)?',
    section: 'sections?|class(?:es)?|cohort',
    studentId: 'sisuserid|idnumber|orgdefinedid',
    lmsId: 'id|userid|canvasuserid',
    lmsLogin: '(?:sis)?login(?:id)?|username|(?:participantid)?upn',
    role: 'roles?',
  },
  learner: '(?:student|learner|participant|trainee|player|attendee|pupil|member)s?',
  of: 'of',
  number: 'id|number|no',
  someoneElse: 'parent|guardian|tut|father|mother|teacher|prof|manager',
  goods: '(?:unit)?price|stock|quantity|amount|sku',
  summary:
    'date|points?(?: possible)?|test student|student test|(?:class |overall )?average|(?:grand |sub ?)?total(?: .*)?|page \\d.*',
  title:
    '(?:class|student) (?:list|roster)|list|roster|class|group|section|workshop|report|export|exported|generated|printed|source',
  teacher: 'teacher|instructor|trainer|organi[sz]',
  nothing: 'n a|none|null|no groups?',
  badge: 'guest|external|unverified',
  linking: 'is|are|not|the|and|with|for|to|of',
};
