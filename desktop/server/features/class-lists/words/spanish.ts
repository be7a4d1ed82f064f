import type { ListWords } from './list-words';

export const spanish: ListWords = {
  headings: {
    fullName: 'nombrecompleto|nombres?y?apellidos?|apellidos?y?nombres?',
    firstName: 'primernombre|nombredepila',
    lastName: '(?:primer|1er)?apellidos?(?:paterno|1)?',
    name: 'nombres?',
    email: '(?:direccionde)?correo(?:electronico|institucional)?',
    team: '(?:nombredel?a?)?(?:equipos?|empresa)',
    group: '(?:nombredel)?grupos?',
    section: 'seccion|clase|curso|aula',
    studentId: '(?:(?:n|no|numero)de)?(?:matricula|expediente)|numerodeid|nia',
    lmsLogin: '(?:nombrede)?usuario',
    role: 'rol',
  },
  learner: '(?:estudiante|alumn[oa]|alumnoa|alumnado|participante|jugador[ae]?)s?',
  of: 'dela',
  number: 'codigo',
  someoneElse: 'padre|madre|apoderado|docente',
  goods: 'precio(?:unitario)?|cantidad|importe',
  summary: 'fecha|puntos posibles|estudiante de prueba|media|promedio(?: .*)?|totales|pagina \\d.*',
  title: 'lista|listado|clase|curso|grupo|taller|informe|exportado|generado|impreso',
  teacher: 'profesor|docente|formador',
  nothing: 'ningun[oa]|sin (?:grupo|equipo)|no hay grupos',
  badge: 'invitado|externo|no comprobado',
  linking: 'es|que|con|para|una',
};
