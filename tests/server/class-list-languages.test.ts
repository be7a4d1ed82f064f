import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { mappingOfHeadings } from '@server/features/class-lists/headings';
import { readList } from '@server/features/class-lists/read-list';
import { languages } from '@shared/domain/languages';
import { translatorFor } from '@shared/i18n/translator';

const german = `Teilnehmerliste Wintersemester;;;;;;
Name;Vorname;Matrikel-Nr.;E-Mail-Adresse;Klasse;Gruppe;Rolle
Müller;Jürgen;20301;jm@example.org;BW1;Grün;Teilnehmer/in
Weiß;Käthe;20302;kw@example.org;BW2;Keine Gruppe;Teilnehmer/in
Köhler;Bärbel;;bk@example.org;;;Trainer/in
Gesamt: 2;;;;;;`;
const spanish = `Nombre,Apellido(s),Número de ID,Dirección de correo,Grupo,Equipo,Rol
José María,García Núñez,20301,jm@example.org,1º A,Añil,Estudiante
Inés,Peña,20302,ip@example.org,1º B,Sin equipo,Estudiante
Raúl,Ibáñez,,ri@example.org,,,Profesor
Promedio general,,,,,,`;
const indonesian = `Daftar Peserta
No\tNIM\tNama Mahasiswa\tKelas\tTim\tEmail Orang Tua
1\t20301\tSiti Rahayu\tMN-A\tMerah\twali@example.org
2\t20302\tBudi\tMN-B\tTidak ada\tortu@example.org
\t\tJumlah peserta\t2`;
const chinese = `工商管理专业学生名单
序号,学号,姓 名,班级,小组,电子邮箱（选填）
1,20301,王小明,一班,第一组,wxm@example.org
2,20302,欧阳娜,二班,无,
,,合计,2,,`;
const chineseRows = ['王小明|wxm@example.org|第一组|一班|20301', '欧阳娜|二班|20302'];

test.each<[string, Buffer, string[]]>([
  [
    'German',
    iconv.encode(german, 'windows-1252'),
    ['Jürgen Müller|jm@example.org|Grün|BW1|20301', 'Käthe Weiß|kw@example.org|BW2|20302'],
  ],
  [
    'Spanish',
    Buffer.from(spanish),
    ['José María García Núñez|jm@example.org|Añil|1º A|20301', 'Inés Peña|ip@example.org|1º B|20302'],
  ],
  ['Spanish, in one column', Buffer.from('Apellidos y nombre;Curso\nPeña, Inés;2'), ['Inés Peña|2']],
  ['Indonesian', Buffer.from(indonesian), ['Siti Rahayu|Merah|MN-A|20301', 'Budi|MN-B|20302']],
  ['Chinese', Buffer.from(chinese), chineseRows],
  ['Chinese, as Excel saves it', iconv.encode(chinese, 'gbk'), chineseRows],
  ['Chinese, in two columns', Buffer.from('名,姓\n小明,王\nAnna,Berg'), ['王小明', 'Anna Berg']],
  [
    'Chinese, numbered',
    Buffer.from('学员名单\n1、王小明\n2、阿依·古丽\n3.李华\n4. 张伟\n共4人'),
    ['王小明', '阿依·古丽', '李华', '张伟'],
  ],
])('reads a list in %s', async (_language, bytes, expected) => {
  const { people } = await readList(bytes);
  expect(
    people.map(({ displayName, email, team, section, studentId }) =>
      [displayName, email, team, section, studentId].filter(Boolean).join('|'),
    ),
  ).toEqual(expected);
});

test.each(languages)('the names that the console gives the columns in %s are read as headings', async (language) => {
  const translate = await translatorFor(language, ['class-lists']);
  const details = ['email', 'team', 'section', 'studentId', 'role'];
  for (const fields of [
    ['fullName', ...details],
    ['lastName', 'firstName'],
  ]) {
    expect(mappingOfHeadings(fields.map((field) => translate(`fields.${field}`)))).toEqual(fields);
  }
});
