import { strToU8, unzipSync, zipSync, strFromU8 } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readList } from '@server/features/class-lists/read-list';
import type { ListedPerson } from '@shared/api/schemas/class-list';
import { limits } from '@shared/domain/limits';
import { pixel } from '../support/picture';

const lines = (...rows: string[]) => Buffer.from(rows.join('\r\n'));
const peopleOf = async (bytes: Buffer) =>
  (await readList(bytes)).people.map(({ displayName, email, team }) =>
    [displayName, email, team].filter(Boolean).join('|'),
  );
const workbook = (sheets: Record<string, (string | number)[][]>) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

const names = ['Inès Ben Amor', 'Noé Lebœuf'];
const addressed = ['Inès Ben Amor|ines@example.org', 'Noé Lebœuf|noe@example.org'];
const inTeams = ['Inès Ben Amor|ines@example.org|Rouge', 'Noé Lebœuf|noe@example.org|Bleu'];

const french = [
  'Séminaire de gestion, été, première année;;;',
  ';;;',
  'ÉQUIPE;Courriel;NOM;Prénom',
  'Rouge; ines@example.org;Ben Amor;Inès',
  'Bleu;noe@example.org ;Lebœuf;Noé',
  'Total : 2;;;',
].join('\r\n');
const meeting = [
  '1. Summary\nMeeting title\tBudgets\n\n2. Participants\nName\tFirst Join\tEmail\tRole',
  'Sami Kefi\t8:55\tsami@example.org\tOrganizer\nInès Ben Amor (Guest)\t9:00\tines@example.org\tAttendee',
  'Noé Lebœuf\t9:02\tnoe@example.org\tPresenter\n\n3. In-Meeting Activities\nName\tJoin Time\tEmail',
  'Noé Lebœuf\t9:02\tnoe@example.org',
].join('\n');

test.each<[string, Buffer, string[]]>([
  ['French Excel', iconv.encode(french, 'windows-1252'), inTeams],
  ['a meeting report in UTF-16', iconv.encode(meeting, 'utf16le', { addBOM: true }), addressed],
  [
    'a list of participants',
    lines(
      '\ufeffSurname,"First name",Groups,"Email address"',
      'Ben Amor,Inès,Rouge,ines@example.org',
      'Lebœuf,Noé,Bleu,noe@example.org',
    ),
    inTeams,
  ],
  [
    'a gradebook',
    lines(
      'Student,ID,SIS Login ID,Essay',
      '  Points Possible,,,10',
      '"Ben Amor, Inès",7,ines@example.org,8',
      '"Lebœuf, Noé",8,noe@example.org,9',
      '"Student, Test",9,f3a9,',
    ),
    addressed,
  ],
  [
    'Arabic, in two columns',
    lines('اللقب;الإسم;المجموعة', 'بن عمر;إيناس;أ', 'الكافي;سامي;ب'),
    ['إيناس بن عمر|أ', 'سامي الكافي|ب'],
  ],
  ['Arabic, in one', lines('قائمة التلاميذ', 'اسم الطالب', 'إيناس بن عمر'), ['إيناس بن عمر']],
  [
    'a school register',
    lines("Nom de l'élève;E-mail du responsable", 'BEN AMOR Inès;parent@example.org'),
    ['BEN AMOR Inès'],
  ],
  ['a heading for both names', lines('Nom et prénom;Groupe;Équipe', 'Ben Amor Inès;G1;Rouge'), ['Ben Amor Inès|Rouge']],
  ['given names that are headings elsewhere', lines('Tim', 'Mel', 'Ine'), ['Tim', 'Mel', 'Ine']],
  ['bare names', lines(' Inès  Ben Amor', '', 'Noé\u00a0Lebœuf\u200e'), names],
  ['numbered names under a title', lines('Liste des stagiaires', '1. Inès Ben Amor', '2. Noé Lebœuf'), names],
  ['a title that could be a heading', lines('Stagiaires', 'Session de mars', 'Nom', ...names), names],
  ['typed "Last, First"', lines('Ben Amor, Inès', 'Lebœuf, Noé'), names],
  ['pasted cells', lines('ines@example.org\tInès\tBen Amor', 'noe@example.org\tNoé\tLebœuf'), addressed],
  ['pasted recipients', lines('Inès Ben Amor <ines@example.org>', 'Noé Lebœuf <noe@example.org>'), addressed],
  [
    'headings in another language',
    lines('Deelnemer;Postbus', 'Inès Ben Amor;ines@example.org', 'Noé Lebœuf;noe@example.org'),
    addressed,
  ],
])('reads %s', async (_kind, bytes, expected) => {
  expect(await peopleOf(bytes)).toEqual(expected);
});

test.each([
  ['windows-1252', 'Sam Hill\nSøren Åkesson\nNoé Lebœuf'],
  ['windows-1252', 'Anaïs Ben Amor\nZoë D’Souza'],
  ['windows-1252', 'Iñaki Muñoz\nBegoña Ibáñez\nJosé Peña'],
  ['windows-1250', 'Łukasz Wiśniewski\nMałgorzata Dąbrowska\nPaweł Zieliński'],
  ['windows-1250', 'Jiří Dvořák\nKateřina Němcová\nTomáš Černý'],
  ['windows-1256', 'إيناس بن عمر\nسامي الكافي'],
  ['gbk', '王伟\n李娜\n张敏'],
  ...['utf8', 'utf16le', 'utf16be', 'utf32le'].map((encoding) => [encoding, 'Inès Ben Amor\n王伟']),
])('reads a few bare names in %s', async (encoding, text) => {
  expect(await peopleOf(iconv.encode(text, encoding, { addBOM: encoding.startsWith('utf') }))).toEqual(
    text.split('\n'),
  );
});

test.each([
  'Spring 2031\nInès Ben Amor\nSami Kefi',
  'Business Game Sfax\nInès Ben Amor\nSami Kefi',
  'ورشة ريادة الأعمال\nInès Ben Amor\nSami Kefi',
  'Sfax Monday\n\nInès Ben Amor\nSami Kefi\n',
  'Sfax Monday;\nInès;Ben Amor\nSami;Kefi',
  'Sfax Monday;\n101;Inès Ben Amor\n102;Sami Kefi',
])('passes over the title of %j, which has no headings', async (text) => {
  const { people, problems } = await readList(Buffer.from(text));
  expect(people.map(({ displayName }) => displayName)).toEqual(['Inès Ben Amor', 'Sami Kefi']);
  expect(problems).toMatchObject([{ row: 1, skipped: true }]);
});

test.each([
  'Franz List\nInès Ben Amor\nSami Kefi',
  'Franz List\n\nInès Ben Amor\n\nSami Kefi',
  'Franz List;\nInès Ben Amor;ines@example.org\nSami Kefi;sami@example.org',
])('keeps the first person of %j', async (text) => {
  expect((await readList(Buffer.from(text))).people).toHaveLength(3);
});

test('a team is still a team when one row spells it otherwise', async () => {
  const { people } = await readList(lines('Inès Amor,ROUGE', 'Noé Roux,Bleu', 'Sami Kefi,Rouge', 'Eva Peña,Bleu.'));
  expect(people[0]).toMatchObject({ displayName: 'Inès Amor', team: 'ROUGE' });
});

const fieldsOf = async (rows: string[], ...fields: (keyof ListedPerson)[]) =>
  (await readList(lines(...rows))).people.map((person) => fields.map((field) => person[field] ?? '').join('|'));

test.each([
  ['a Canvas report', 'Student Name,Student ID,Student SIS ID', 'Inès Ben Amor,71,0042', '0042|71|'],
  ['a Canvas gradebook', 'Student,ID,SIS User ID,SIS Login ID', 'Inès Ben Amor,71,0042,iba', '0042|71|iba'],
  ['a Canvas SIS file', 'user_id,login_id,first_name,last_name', '0042,iba,Inès,Ben Amor', '0042||iba'],
  ['Canvas groups', 'name,canvas_user_id,user_id,login_id', 'Inès Ben Amor,71,0042,iba', '0042|71|iba'],
  ['another platform', 'User ID,Name,Username', '71,Inès Ben Amor,iba', '|71|iba'],
  ['Brightspace', 'OrgDefinedId,Username,First Name,Last Name', '#0042,#iba,Inès,Ben Amor', '0042||iba'],
  ['a register', 'SID,Surname,First and Middle Names', '0042,Ben Amor,Inès', '0042||'],
  ['another register', 'Student #,Family name,Given name(s)', '0042,Ben Amor,Inès', '0042||'],
])("tells the school's number from the platform's in %s", async (_kind, headings, row, expected) => {
  expect(await fieldsOf([headings, row], 'displayName', 'studentId', 'lmsId', 'lmsLogin')).toEqual([
    `Inès Ben Amor|${expected}`,
  ]);
});

test.each<[string, string[], string]>([
  ['numbered headings', ['Name,Section Name,Team ID', 'Ali Kefi,L1,T4'], 'Ali Kefi|T4|L1'],
  ['a name beside its number', ['Name,group_id,group_name', 'Ali Kefi,88,Rouge'], 'Ali Kefi|Rouge|'],
  ['headings and a space', ['Name, Town', 'Ali Kefi, Sfax', 'Eva Roux, Lyon'], 'Ali Kefi|| Eva Roux||'],
  [
    'a team after a space',
    ['Ali Kefi, Red', 'Eva Roux, Red', 'Jo Li, Blue'],
    'Ali Kefi|Red| Eva Roux|Red| Jo Li|Blue|',
  ],
  ['marks after a space', ['Ali Kefi, 12', 'Eva Roux, 12', 'Jo Li, 12'], 'Ali Kefi|| Eva Roux|| Jo Li||'],
  ['a shared given name', ['Kefi, Ali', 'Roux, Ali', 'Li, Jo'], 'Ali Kefi|| Ali Roux|| Jo Li||'],
  ['roles and no headings', ['Student,Ali Kefi', 'Teacher,Eva Roux', 'Student,Jo Li'], 'Ali Kefi|| Jo Li||'],
  ['one row with a role', ['Ali Kefi,ali@example.org,Student'], 'Ali Kefi||'],
  ['roles of a platform', ['Name,Type', 'Ali Kefi,LEARNER', 'Eva Roux,Auditor', 'Jo Li,LEARNER'], 'Ali Kefi|| Jo Li||'],
  ['roles in the game', ['Name,Role', 'Ali Kefi,Treasurer', 'Eva Roux,Coach'], 'Ali Kefi||'],
  [
    'teams first',
    ['T1,Ali,Kefi', 'T1,Eva,Roux', 'T2,Jo,Li', 'T2,Max,Ott'],
    'Ali Kefi|T1| Eva Roux|T1| Jo Li|T2| Max Ott|T2|',
  ],
  ['a word on every row', ['Ali Kefi,Enrolled', 'Eva Roux,Enrolled'], 'Ali Kefi|| Eva Roux||'],
  ['genders', ['Ali Kefi,M', 'Eva Roux,F', 'Jo Li,F', 'Max Ott,M'], 'Ali Kefi|| Eva Roux|| Jo Li|| Max Ott||'],
  [
    'series of groups',
    ['Name;Groups', 'Ali Kefi;TD 1, Projet A', 'Eva Roux;Projet A, TD 2', 'Jo Li;Projet B, TD 3', 'Max Ott;TD 1'],
    'Ali Kefi|Projet A| Eva Roux|Projet A| Jo Li|Projet B| Max Ott||',
  ],
  [
    'named groups',
    ['Name;Groups', 'Ali Kefi;All, Lab A, Owls', 'Eva Roux;All, Lab B, Owls', 'Jo Li;All, Foxes'],
    'Ali Kefi|Owls| Eva Roux|Owls| Jo Li|Foxes|',
  ],
  ['a comma in a team', ['Name;Team', 'Ali Kefi;Salt, Pepper', 'Jo Li;Owls'], 'Ali Kefi|Salt, Pepper| Jo Li|Owls|'],
])('finds the learners and their teams among %s', async (_kind, rows, expected) => {
  expect((await fieldsOf(rows, 'displayName', 'team', 'section')).join(' ')).toBe(expected);
});

test('reads the sheet that holds the list, with its identifiers and no other column', async () => {
  const bytes = await workbook({
    Notice: [['Fill in the next sheet.']],
    Class: [
      ['Matricule', 'Name', 'Classe', 'Born'],
      [20301, 'Inès Ben Amor', 'L2', '2006'],
    ],
  });
  const { people, sheets } = await readList(bytes);
  expect(sheets).toEqual(['Notice', 'Class']);
  expect(people).toEqual([
    {
      row: 2,
      displayName: 'Inès Ben Amor',
      studentId: '20301',
      section: 'L2',
      email: null,
      team: null,
      lmsId: null,
      lmsLogin: null,
    },
  ]);
});

test('accounts for every row that is not a plain person', async () => {
  const { people, problems } = await readList(
    lines(
      'Spring term',
      'Name,Email',
      'Inès Ben Amor,ines@example.org',
      'Inès Ben Amor,INES@example.org',
      'Sami Ben Amor,ines@example.org',
      ',ghost@example.org',
      'Name,Email',
      'Noé Lebœuf,noe at example',
      'Noé Lebœuf,',
      `${'N'.repeat(90)},long@example.org`,
    ),
  );
  expect(people.map(({ row, email }) => [row, email])).toEqual([
    [3, 'ines@example.org'],
    [5, null],
    [8, null],
    [9, null],
  ]);
  expect(problems.map(({ row, reason }) => `${row} ${reason}`).join()).toBe(
    '1 title,4 duplicate,5 shared-email,6 no-name,7 title,8 invalid-email,9 namesake,10 too-long',
  );
});

test('an identifier that a spreadsheet took for a number is restored, or reported when digits are lost', async () => {
  const typed = ['20 301', '20302.0', '="007"', '2,03E+11', '2.0304E+04'];
  const { people, problems } = await readList(lines('Matricule;Nom', ...typed.map((id, row) => `${id};Élève ${row}`)));
  expect(people.map(({ studentId }) => studentId)).toEqual(['20301', '20302', '007', null, '20304']);
  expect(problems).toMatchObject([{ row: 5, reason: 'rounded-id', skipped: false }]);
});

test("follows the coach's mapping where it understood nothing", async () => {
  const bytes = lines('Achternaam;Voornaam;Leeftijd', 'Ben Amor;Inès;20');
  await expect(readList(bytes)).rejects.toMatchObject({ code: 'class-lists.no-names' });
  const { people } = await readList(bytes, { headerRow: 1, mapping: ['lastName', 'firstName', null] });
  expect(people).toMatchObject([{ displayName: 'Inès Ben Amor' }]);
});

describe('refuses, with the cause,', () => {
  test.each<[string, Buffer, string]>([
    ['an empty file', lines('', ' ; '), 'empty'],
    ['a picture', pixel, 'unreadable'],
    ['an archive', Buffer.from(zipSync({ 'word/document.xml': strToU8('<w/>') })), 'unreadable'],
    ['sales figures', lines('Product,Price', 'Office chair,120', 'Desk lamp,35'), 'no-names'],
    [
      'prose',
      lines('The workshop begins at nine, in the large room on the second floor.', 'Bring a charger.'),
      'no-names',
    ],
    ['teams without their people', lines('Team', 'Rouge', 'Bleu'), 'no-names'],
    ['a list of things', lines('Name,Price', 'Office chair,120'), 'no-names'],
    ['one endless line', lines('"a"b,'.repeat(100_000)), 'unreadable'],
    ['headings alone', lines('Name,Email'), 'nobody'],
    ['an unclosed quotation mark', lines('Name,Team', '"Inès,Rouge', 'Noé,Bleu'), 'open-quote'],
    ['too many people', lines('Name', ...Array<string>(limits.usersPerBatch + 1).fill('Inès')), 'too-many'],
    [
      'what unpacks too large',
      Buffer.from(zipSync({ 'a.xml': new Uint8Array(limits.classListUnpackedBytes + 1) })),
      'sheet-too-large',
    ],
  ])('%s', async (_kind, bytes, cause) => {
    await expect(readList(bytes)).rejects.toMatchObject({ code: `class-lists.${cause}`, status: 422 });
  });

  test('a workbook with a cell a million rows down', async () => {
    const parts = unzipSync(await workbook({ Class: [['Name'], ['Inès']] }));
    const sheet = 'xl/worksheets/sheet1.xml';
    parts[sheet] = strToU8(strFromU8(parts[sheet]!).replace(/r="(A?)2"/g, 'r="$11000000"'));
    await expect(readList(Buffer.from(zipSync(parts)))).rejects.toMatchObject({ code: 'class-lists.too-many' });
  });
});
