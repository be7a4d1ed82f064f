import type { ListWords } from './list-words';

export const indonesian: ListWords = {
  headings: {
    fullName: 'namalengkap',
    firstName: 'namadepan',
    lastName: 'nama(?:belakang|akhir|keluarga)',
    name: 'nama',
    email: '(?:alamat)?(?:email|surel)',
    team: '(?:nama)?(?:tim|regu|perusahaan)',
    group: '(?:nama)?(?:kelompok|grup)',
    section: 'kelas|rombel|angkatan',
    studentId: 'nim|nisn?|npm|nrp|no(?:mor)?(?:induk|id)',
    lmsLogin: 'namapengguna',
    role: 'peran',
  },
  learner: '(?:maha)?sisw[ai]|peserta(?:didik)?|murid|pemain',
  number: 'nomor',
  someoneElse: 'orangtua|ortu|wali|guru|dosen',
  goods: 'harga(?:satuan)?|stok|kuantitas',
  summary: 'tanggal|(?:jumlah|rata rata)(?: .*)?|halaman \\d.*',
  title: 'daftar|kelas|kelompok|lokakarya|laporan|dicetak|sumber',
  teacher: 'guru|dosen|pengajar|penyelenggara|fasilitator|asisten',
  peer: 'penyaji|anggota|ketua(?: kelompok)?',
  teamwork: 'tim |proyek|regu',
  nothing: 'tidak ada(?: grup)?|tanpa kelompok',
  badge: 'tamu|eksternal',
  linking: 'dan|yang|untuk|dengan|adalah',
};
