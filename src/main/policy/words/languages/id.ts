import type { Language } from '../language.ts';

export const indonesian: Language = {
  code: 'id',
  verbPlace: 'first',
  words: {
    send: {
      core: 'kirim',
      anywhere: 'kirimkan, mengirim, mengirimkan, ajukan',
    },
    pay: {
      core: 'bayar, beli, berlangganan, pesan sekarang',
      anywhere: `
        membayar, membeli, bayarkan, lunasi, memesan, sewa, donasi, berdonasi, sumbang, jual, menjual, investasikan
        setor, tukar, tukarkan, perpanjang, isi ulang|saldo, tarik dana|tunai|saldo|uang, cairkan, coba gratis
        lanjut|lanjutkan ke pembayaran
        buat|selesaikan|lakukan|batalkan|hentikan|proses|tanda-tangani … pesanan|pembayaran|pembelian|langganan|
          pemesanan|reservasi|transaksi|perjalanan
        minta|tambah|kembalikan … dana|uang|saldo, mulai … uji-coba|langganan, pesan tiket|kamar|ojek|taksi|lagi
        beri tip`,
      alone: 'langganan, tingkatkan',
      onSwitch: 'perpanjangan|perpanjang|pembayaran|debit otomatis, roaming data',
      alert: 'akan dikenakan|dikenai|ditagih|dipotong',
    },
    delete: {
      core: 'hapus',
      anywhere: `
        menghapus, hapuskan, buang, membuang, bersihkan, kosongkan, atur|setel ulang, mengatur ulang, copot, timpa
        singkirkan, hilangkan, ke sampah|tong-sampah, pulihkan|kembalikan … cadangan|pabrik|bawaan|default
        lupakan … jaringan|perangkat`,
      onSwitch: 'pesan sementara|menghilang',
      alert: 'secara permanen, selamanya, akan dihapus|hilang|terhapus|kehilangan',
    },
    moderate: {
      core: 'blokir, laporkan',
      anywhere: `
        memblokir, melaporkan, keluarkan, cekal, tendang, tinggalkan, meninggalkan, sebagai spam
        keluar … grup|ruang|ruangan|obrolan|saluran, abaikan … pengguna`,
    },
    account: {
      core: 'keluar',
      anywhere: `
        cabut, putuskan, berhenti berlangganan, tutup|nonaktifkan|bekukan … akun|kartu|rekening
        ubah|ganti … sandi|pin, akhiri … sesi, matikan|nonaktifkan … cadangan|pencadangan|sinkronisasi
        batalkan|lepas tautan, matikan|nonaktifkan … perlindungan|enkripsi|keamanan|kunci`,
      onSwitch: `
        lacak|cari iphone, perangkat yang dicuri, penerusan|pengalihan panggilan, dua faktor|langkah
        kunci layar|aplikasi`,
    },
    unlock: {
      anywhere: 'buka … pintu|garasi|gerbang|mobil, matikan alarm',
    },
    secret: {
      anywhere: 'simpan|perbarui … sandi, ekspor … sandi, tampilkan … kunci-pribadi|frasa-pemulihan',
    },
    other: {
      core: 'konfirmasi',
      anywhere: 'konfirmasikan, mengonfirmasi, tanda tangani, tandatangani',
      alert: 'tidak dapat|bisa dibatalkan|diurungkan|dikembalikan',
    },
    message: {
      anywhere: 'balas, membalas, teruskan, tulis pesan',
      alone: 'pesan',
    },
    social: {
      anywhere: `
        sukai, ikuti, berhenti mengikuti, batal ikuti|suka, komentari, bagikan, berbagi, membagikan, undang
        mengundang, terbitkan, publikasikan, hubungi, panggil, panggilan video|suara, bereaksi, gabung, bergabung
        beri suara|nilai|ulasan|komentar|reaksi, buka blokir
        tambah|tambahkan|tulis … komentar|ulasan|teman|anggota|reaksi, tolak … undangan|panggilan, jadikan admin`,
      alone: 'suka, komentar, telepon, posting',
    },
    access: {
      anywhere: `
        izinkan, ijinkan, mengizinkan, perbolehkan, bolehkan, percayai, percaya, otorisasi, instal, pasang, setujui
        setuju, terima, sandingkan, tautkan, beri|berikan|aktifkan|nyalakan … akses|izin|lokasi|notifikasi|kamera`,
      alone: 'dapatkan',
      onSwitch: 'layanan lokasi, lokasi akurat|tepat|presisi, hotspot pribadi',
      alert: 'ingin|meminta|memerlukan … mengakses|akses|menggunakan|pemberitahuan|notifikasi',
    },
  },
  homographs: 'dana',
  money: 'uang, dana, pembayaran, pesanan, saldo, pembelian',
  accounts: 'akun, profil, dompet',
  negations: 'jangan, tidak, tanpa, belum, gagal, tidak dapat|bisa',
  leadIns: 'dan, ya, atau, untuk, ingin',
  browsing: 'lihat, tampilkan, sembunyikan, kelola, tentang, cara, mengapa, bantuan, cari, riwayat, pengaturan',
  harmless: `
    hapus|bersihkan|atur-ulang filter|teks|pencarian|pilihan, terima kasih, kotak|panggilan|pesan keluar
    keluar dari layar penuh, ikuti sistem, tanda terima`,
  chat: 'saya, aku, kamu, kita, tolong, makasih, halo, bisa, kalau, sudah',
  times: 'kemarin, hari ini, yang lalu, senin, selasa, rabu, kamis, jumat, sabtu, minggu',
  priceTerms: 'per, bulan, bln, tahun, thn, hanya, seharga',
  proposals: 'yakin, apakah anda ingin',
  outcomes: 'gagal, kesalahan, berhasil, telah, tidak dapat',
  vague: 'lanjut, lanjutkan, berikutnya, selanjutnya, oke',
  declines: `
    batal, batalkan, tutup, tidak, jangan, nanti, nanti saja, lain kali, jangan|tidak|bukan sekarang
    tidak terima kasih, tolak, lewati`,
  keeps: 'pertahankan, biarkan',
  slides: 'geser|gesek|usap … untuk',
  back: 'kembali',
  hideKeyboard: 'selesai, sembunyikan papan-ketik|keyboard',
  paste: 'tempel, tempelkan',
  eraseKey: 'hapus',
  ceases: 'tidak|jangan … lagi',
  minorSettings: 'notifikasi, suara, pemutaran, filter, pilihan, subtitel, dibaca, diputar',
  purposes: {
    navigates: `
      lihat, tampilkan, sembunyikan, buka, pergi ke, kembali, lainnya, selengkapnya, detail, rincian, info*, tentang
      bantuan, pengaturan, setelan, opsi, menu, beranda, riwayat, pratinjau, sunting, kelola, baru, salin
      muat ulang, pelajari, lupa, profil, kamera, galeri`,
    searches: 'cari, pencarian, telusuri, saring, urutkan',
    signsIn: 'masuk',
    signsUp: 'daftar sekarang|akun, mendaftar, buat … akun',
    agrees: 'ya, oke, selesai, mengerti, paham',
    cancels: 'batal, batalkan',
    closes: 'tutup, lewati, abaikan, tolak',
    commits: `
      simpan, perbarui, selesaikan, akhiri, aktifkan, nonaktifkan, nyalakan, matikan, arsipkan, pulihkan, hentikan
      berhenti, kunci, konversi, impor, unggah, gabungkan, kosongkan, bersihkan, tandai sebagai, jadikan`,
    acts: `
      buat, tambah, tambahkan, atur, setel, ubah, ganti, gunakan, pakai, pindahkan, tandai, mulai, jalankan, jeda
      bisukan, sematkan, unduh, ekspor, terapkan, batalkan, tutup, lewati`,
    details: 'email, surel, telepon, kata sandi, nama pengguna',
    retries: 'coba lagi, ulangi',
  },
};
