import type { ListWords } from './list-words';

export const french: ListWords = {
  headings: {
    fullName: 'nomcomplet|identite|noms?(?:et)?prenoms?|prenoms?(?:et)?noms?',
    firstName: 'prenoms?',
    lastName: 'nom(?:defamille|dusage)',
    name: 'noms?',
    email: '(?:adresse(?:de)?)?(?:e?mails?|courriels?|mel|courrierelectronique|messagerie)|adresseelectronique',
    team: '(?:nomde?l?|nod?)?(?:teams?|equipes?|entreprise)(?:no)?',
    group: '(?:nomdu)?groupes?',
    section: 'classe(?:derattachement)?|cohorte|promotion',
    studentId: '(?:n|no|num|numero|code|id)(?:didentification|dinscription)|matricule|ine',
    lmsLogin: 'identifiant|nomdutilisateur',
  },
  learner: '(?:eleve|etudiante?|stagiaire|apprenante?|joueur)s?',
  of: 'del|du|des?|d',
  number: 'n|num|numero|code',
  someoneElse: 'responsable|pere|mere|enseignant',
  goods: 'prix(?:unitaire)?|quantite|montant',
  summary: 'points possibles|etudiant test|(?:moyenne|sous total|effectif)(?: .*)?|totaux',
  title: 'liste|classe|groupe|promotion|atelier|rapport|exporte|genere|imprime|edite',
  course:
    '(?:printemps|automne|hiver|session) \\d{4}|atelier|seminaire|formation|stagiaires|etudiants|eleves|gestion|entreprise|entrepreneuriat|semestre|universite|lycee',
  teacher: 'enseignant|professeur|formateur|tuteur|animateur|intervenant',
  peer: 'presentateur|membre|delegue|chef d equipe',
  teamwork: 'equipe|projet|entreprise',
  nothing: 'aucune?(?: groupe)?|sans groupe',
  badge: 'invite|externe|non verifie',
  linking: 'est|sont|pas|une|et|avec|pour',
};
