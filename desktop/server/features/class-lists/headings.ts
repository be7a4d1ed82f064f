import type { ListField } from '@shared/api/schemas/class-list';
import { foldedWords } from './folding';

export type Mapping = (ListField | null)[];

/** `name` and `group` mean different things depending on the headings beside them. */
type Meaning = ListField | 'name' | 'group';

const learner =
  '(?:students?|learners?|participants?|trainees?|players?|attendees?|pupils?|members?|eleves?|etudiante?s?|stagiaires?|apprenante?s?|joueurs?|(?:ال)?(?:طالب|طلاب|طلبة|تلميذ|تلاميذ|متدرب|متربص|مشارك|متكون)(?:ة|ون|ين)?)';
const ofLearner = `(?:(?:de l|du|des?|d|of) ?)?${learner}`;
const whole = (pattern: string): RegExp =>
  new RegExp(`^(?:${learner} ?)?(?:${pattern})(?: ?${ofLearner})?$`.replaceAll(' ?', '').replaceAll(' ', ''));

/** Headings are compared folded and without spaces. The first meaning that fits is taken. */
const vocabulary: [Meaning, RegExp][] = [
  [
    'fullName',
    whole(
      `${learner}|(?:full|display|complete|sortable)name|nomcomplet|identite|noms?(?:et)?prenoms?|prenoms?(?:et)?noms?|(?:first|last|sur)?(?:name)?(?:and)?(?:first|last|sur)name(?:and)?(?:first|last|sur)?name|name(?:and)?surname|(?:ال)?اسمو?(?:ال)?لقب|(?:ال)?لقبو?(?:ال)?اسم|(?:ال)?اسم(?:ال)?(?:كامل|ثلاثي)`,
    ),
  ],
  ['firstName', whole('first(?:name)?s?|givennames?|forenames?|prenoms?|(?:ال)?اسم(?:ال)?(?:اول|شخصي)')],
  [
    'lastName',
    whole(
      'last(?:name)?|surname|familyname|nom(?:defamille|dusage)|(?:ال)?(?:لقب|نسب)|(?:ال)?اسم(?:العايلة|العايلي|الاخير)',
    ),
  ],
  ['name', whole('names?|noms?|(?:ال)?اسم(?:اء)?')],
  [
    'email',
    whole(
      '(?:adresse(?:de)?)?(?:e?mails?|courriels?|mel|courrierelectronique|messagerie)(?:address)?|adresseelectronique|(?:عنوان)?(?:ال)?(?:بريد(?:(?:ال)?الكتروني)?|ايميل)',
    ),
  ],
  [
    'team',
    whole(
      '(?:nomde?l?|nod?)?(?:teams?|equipes?|company|entreprise)(?:name|number|no)?|(?:اسم|رقم)?(?:ال)?(?:فريق|شركة)',
    ),
  ],
  ['group', whole('(?:nomdu)?groupe?s?(?:name|number)?|(?:اسم|رقم)?(?:ال)?(?:مجموعة|مجموعات|فوج)')],
  ['section', whole('sections?|class(?:es?)?(?:derattachement)?|cohorte?|promotion|(?:ال)?(?:قسم|فصل|شعبة|صف)')],
  [
    'studentId',
    new RegExp(
      `^(?:sisuserid|idnumber|${learner}(?:id|number|no)|(?:n|no|num|numero|code|id)(?:${ofLearner.replaceAll(' ?', '').replaceAll(' ', '')}|didentification|dinscription)|matricule|ine|orgdefinedid|(?:ال)?رقم(?:${learner}|التسجيل|الجامعي|المعرف)|المعرف(?:الوحيد)?)$`,
    ),
  ],
  ['lmsId', /^(?:id|userid|canvasuserid)$/],
  ['lmsLogin', /^(?:(?:sis)?login(?:id)?|username|participantidupn|upn|identifiant|nomdutilisateur|اسمالمستخدم)$/],
  ['role', /^(?:roles?|الدور|الادوار|الصفة)$/],
];

const longestHeading = 60;

function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > longestHeading) return undefined;
  // A remark in brackets, as in "E-mail (optional)", says nothing of what the column holds.
  const readings = [heading, heading.replace(/\(.*\)/, '')].map((text) => foldedWords(text).join(''));
  return vocabulary.find(([, pattern]) => readings.some((text) => pattern.test(text)))?.[0];
}

function fieldOf(meaning: Meaning | undefined, present: Set<Meaning | undefined>): ListField | null {
  const [first, last] = [present.has('firstName'), present.has('lastName')];
  if (meaning === 'group') return present.has('team') ? (present.has('section') ? null : 'section') : 'team';
  if (meaning === 'fullName') return first && last ? null : meaning;
  if (meaning !== 'name') return meaning ?? null;
  if (first && last) return null;
  return first ? 'lastName' : last ? 'firstName' : 'fullName';
}

/** What each cell would name if this row were the headings. A field goes to its first column only. */
export function mappingOfHeadings(row: string[]): Mapping {
  const meanings = row.map(meaningOf);
  const present = new Set(meanings);
  const fields = meanings.map((meaning) => fieldOf(meaning, present));
  return fields.map((field, column) => (fields.indexOf(field) === column ? field : null));
}

export const namesPeople = (mapping: Mapping): boolean =>
  mapping.some((field) => field === 'fullName' || field === 'firstName' || field === 'lastName');

/** How many fields a row names. Zero unless one of them tells people apart. */
export function headingScore(row: string[]): number {
  const mapping = mappingOfHeadings(row);
  return namesPeople(mapping) || mapping.includes('email') ? mapping.filter(Boolean).length : 0;
}

/** An address that is not the learner's own. */
export const namesSomeoneElse = (heading: string): boolean =>
  /parent|guardian|responsable|tut|pere|mere|father|mother|teacher|prof|enseignant|manager|ولي/.test(
    foldedWords(heading).join(''),
  );

/** Things have names too. */
export const namesGoods = (heading: string): boolean =>
  /^(?:(?:unit)?price|prix(?:unitaire)?|stock|quantit[ye]|amount|montant|sku|السعر|الكمية|المبلغ)$/.test(
    foldedWords(heading).join(''),
  );
