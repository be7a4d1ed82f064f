import { strToU8, unzipSync, zipSync, strFromU8 } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readList } from '@server/features/class-lists/read-list';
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
