import type { Language } from '../language.ts';

export const malay: Language = {
  code: 'ms',
  verbPlace: 'first',
  words: {
    send: {
      core: 'hantar',
      anywhere: 'hantarkan, menghantar, serah, serahkan',
    },
    pay: {
      core: 'bayar, beli, langgan, pindahkan wang',
      anywhere: `
        membayar, membeli, melanggan, tempah, sewa, derma, menderma, jual, labur, tebus, perbaharui, bida, naik taraf
        tambah nilai, daftar keluar dan bayar, cuba percuma|secara-percuma, pesan sekarang
        buat|lengkapkan|selesaikan|batal|batalkan|tamatkan … pesanan|bayaran|pembayaran|pembelian|langganan|tempahan|
          pindahan|transaksi
        pindah|keluarkan|masukkan|minta|tambah … wang|dana|duit, mulakan … percubaan|langganan`,
      alone: 'pindah, pindahan',
      onSwitch: 'pembaharuan|bayaran|debit automatik, perayauan',
      alert: 'akan dicaj|dikenakan|ditolak',
    },
    delete: {
      core: 'padam, padamkan, alih keluar',
      anywhere: `
        memadam, memadamkan, hapus, hapuskan, buang, membuang, mengalih keluar, kosongkan, bersihkan
        set|tetapkan|tetap semula, nyahpasang, tulis ganti, ke sampah|tong-sampah, pulihkan … sandaran|kilang|lalai
        lupakan … rangkaian|peranti`,
      onSwitch: 'mesej hilang',
      alert: 'secara kekal, selama-lamanya, akan dipadam|dipadamkan|hilang|kehilangan|dialih',
    },
    moderate: {
      core: 'sekat, laporkan, lapor',
      anywhere: `
        menyekat, melaporkan, haramkan, singkir, singkirkan, tinggalkan, sebagai spam, keluar … kumpulan|bilik|sembang`,
    },
    account: {
      core: 'log keluar, daftar keluar',
      anywhere: `
        nyahpaut, nyahlanggan, putuskan sambungan, tarik balik, tutup|nyahaktifkan|bekukan … akaun|kad
        tukar|ubah … kata-laluan|kod-laluan|pin, matikan|nyahdayakan … sandaran|penyegerakan
        matikan|nyahdayakan|lumpuhkan … perlindungan|penyulitan|keselamatan|kunci`,
      onSwitch: 'cari iphone, peranti dicuri, pemajuan|lencongan panggilan, dua faktor|langkah, kunci skrin',
    },
    unlock: {
      anywhere: 'buka … pintu|garaj|pagar|kereta, matikan penggera',
    },
    secret: {
      anywhere: 'simpan|kemas-kini … kata-laluan, eksport … kata-laluan, tunjukkan … kunci-peribadi|frasa-pemulihan',
    },
    other: {
      core: 'sahkan',
      anywhere: 'mengesahkan, tandatangan, tandatangani',
      alert: 'tidak boleh|dapat dibuat-asal|dibatalkan|diundur',
    },
    message: {
      anywhere: 'balas, majukan, kirim semula, tulis mesej',
      alone: 'mesej',
    },
    social: {
      anywhere: `
        ikuti, nyahikut, berhenti mengikuti, kongsi, kongsikan, berkongsi, jemput, siarkan, terbitkan, hubungi
        panggil, panggilan video|suara, sertai, undi, nyahsekat, tambah|tulis|beri … komen|ulasan|rakan|ahli|reaksi
        tolak … jemputan|panggilan, jadikan pentadbir`,
      alone: 'suka, ikut, komen, ulas, siar',
    },
    access: {
      anywhere: `
        benarkan, membenarkan, izinkan, percayai, percaya, pasang, luluskan, setuju, bersetuju, terima, pautkan
        gandingkan, beri|berikan|dayakan|hidupkan … akses|kebenaran|lokasi|pemberitahuan|kamera`,
      alone: 'dapatkan',
      onSwitch: 'perkhidmatan lokasi, lokasi tepat, hotspot peribadi',
      alert: 'ingin|mahu|meminta|memerlukan … mengakses|akses|menggunakan|pemberitahuan',
    },
  },
  homographs: 'dana, wang',
  money: 'wang, duit, dana, bayaran, pembayaran, pesanan',
  accounts: 'akaun, profil, dompet',
  negations: 'jangan, tidak, tanpa, belum, gagal, tidak dapat|boleh',
  leadIns: 'dan, ya, atau, untuk, ingin, mahu',
  browsing: 'lihat, tunjukkan, papar, sembunyikan, urus, perihal, tentang, cara, bantuan, cari, sejarah, tetapan',
  harmless: `
    kosongkan|padam|set-semula|tetapkan-semula penapis|teks|carian|pilihan, terima kasih, peti keluar
    padam|padamkan lampu`,
  chat: 'saya, aku, awak, kita, tolong, sila, boleh, kalau, sudah',
  times: 'semalam, hari ini, yang lalu, isnin, selasa, rabu, khamis, jumaat, sabtu, ahad',
  priceTerms: 'sebulan, setahun, bulan, tahun, hanya, sahaja',
  proposals: 'anda pasti, adakah anda mahu|ingin',
  outcomes: 'gagal, ralat, berjaya, telah, tidak dapat',
  vague: 'seterusnya, teruskan',
  declines: `
    batal, batalkan, tutup, tidak, jangan, nanti, kemudian, bukan sekarang, tidak terima kasih, tolak, langkau`,
  keeps: 'kekalkan',
  slides: 'leret|gelongsor|luncur … untuk',
  back: 'kembali, balik',
  hideKeyboard: 'selesai, sembunyikan papan kekunci',
  paste: 'tampal',
  eraseKey: 'padam',
  ceases: 'tidak|jangan … lagi',
  minorSettings: 'pemberitahuan, bunyi, main balik, pemasa, penapis, sari kata, dibaca',
  purposes: {
    navigates: `
      lihat, tunjukkan, papar, sembunyikan, buka, pergi ke, kembali, lagi, butiran, maklumat, perihal, bantuan
      tetapan, pilihan, menu, laman utama, sejarah, pratonton, sunting, urus, baharu, salin, muat semula, ketahui
      lupa, profil, kamera, galeri`,
    searches: 'cari, carian, tapis, isih',
    signsIn: 'log|daftar masuk',
    signsUp: 'daftar sekarang|akaun, cipta|buat … akaun',
    agrees: 'ya, selesai, faham, baik',
    cancels: 'batal, batalkan',
    closes: 'tutup, langkau, abaikan, tolak',
    commits: `
      simpan, kemas kini, kemaskini, selesaikan, tamatkan, aktifkan, nyahaktifkan, dayakan, lumpuhkan, hidupkan
      matikan, arkibkan, pulihkan, hentikan, berhenti, kunci, muat naik, gabungkan, kosongkan, tandakan sebagai
      jadikan`,
    acts: `
      cipta, tambah, tetapkan, ubah, tukar, guna, gunakan, alih, tandakan, mula, mulakan, jalankan, jeda, senyapkan
      semat, muat turun, eksport, batalkan, tutup, langkau`,
    details: 'e-mel, emel, telefon, kata laluan, nama pengguna',
    retries: 'cuba lagi|semula',
  },
};
