import type { Language } from '../language.ts';

export const turkish: Language = {
  code: 'tr',
  verbPlace: 'first or last',
  inflections: { '': 'in un yin yun mek mak insin ilsin unsun nsin', et: 'edin edilsin etmek' },
  accented: 'öde',
  homographs: 'para, sat, kur',
  words: {
    send: {
      core: 'gönder',
      anywhere: 'gönder~, yolla~',
    },
    pay: {
      core: 'öde, satın al, sipariş ver, abone ol',
      anywhere: `
        ödeyin, ödemek, satın al~, sipariş ver~|et~, abone ol~, kirala~, bağışla~, rezerve et~
        transfer|havale|iade et~, ödeme|bağış|rezervasyon|yatırım|havale|eft|transfer|takas yap~, ödemeye geç~
        teklif|bahşiş ver~, ücretsiz dene~, para*|bakiye* … çek~|yatır~|yükle~|aktar~|ekle~|iste~
        sipariş*|ödeme*|abonelik*|aboneliğ*|rezervasyon*|alışveriş*|üyeliğ*|yolculuğ*|işlemi … tamamla~|iptal|
          sonlandır~|yenile~|başlat~|imzala~
        deneme* … başlat~, premium*|pro* … geç|yükselt~`,
      asCommand: 'sat',
      alone: 'yükselt',
      onSwitch: 'otomatik yenile*|ödeme|yükleme, dolaşım*',
      alert: 'tahsil edilecek*, ücretlendirilecek*, çekilecek*',
    },
    delete: {
      core: 'sil, kaldır, temizle',
      anywhere: `
        sil~, kaldır~, temizle~, sıfırla~, boşalt~, biçimlendir, üzerine yaz~, yok et~, çöp* … taşı~|at
        değişiklikleri|taslağı at|yoksay, ağı|aygıtı|cihazı unut~, yedek*|fabrika|varsayılan* … geri-yükle~|dön~
        listeden|favorilerden çıkar~`,
      onSwitch: 'süreli|kaybolan mesajlar',
      alert: 'kalıcı olarak, silinecek*, kaldırılacak*, kaybolacak*, kaybedeceksin*, silinir',
    },
    moderate: {
      core: 'engelle, şikayet et, bildir',
      anywhere: `
        engelle~, şikayet|rapor|ihbar et~, bildirin, raporla~, yasakla~, ayrıl~, terk et~
        gruptan|odadan|sohbetten|kanaldan çık~|çıkar~|at, spam olarak`,
    },
    account: {
      core: 'çıkış yap, oturumu kapat',
      anywhere: `
        çıkış yap~, oturum* … kapat~|sonlandır~, abonelikten çık~, bağlantı* … kes~
        hesab*|kart* … kapat~|dondur~|devre-dışı, şifre*|parola*|pin* … değiştir~, erişimi|yetkiyi iptal
        yedekleme*|senkronizasyon*|eşitleme* … kapat~, koruma*|şifreleme*|kilid* … kapat~|devre-dışı`,
      alone: 'çıkış',
      onSwitch: `
        iphone'umu bul, çalınan aygıt|cihaz, arama|çağrı yönlendirme, iki faktörlü|adımlı|aşamalı
        ekran|uygulama kilidi`,
    },
    unlock: {
      anywhere: 'kapı*|garaj*|araç*|aracın … aç~, alarmı kapat~|devre-dışı',
    },
    secret: {
      anywhere: `
        parola|parolayı|şifre|şifreyi … kaydet~|güncelle~, parolaları|şifreleri dışa aktar~
        özel-anahtarı|kurtarma-ifadesini göster~`,
    },
    other: {
      core: 'onayla',
      anywhere: 'onayla~, onaylıyorum, imzala~, başvur~, teyit et~',
      alert: 'geri alınamaz, geri alamazsın*',
    },
    message: {
      anywhere: 'yanıtla~, cevapla~, yanıt|cevap ver~, ilet, iletin, mesaj yaz~|at',
      alone: 'mesaj',
    },
    social: {
      anywhere: `
        beğen~, takip et~, takibi bırak~, takipten çık~, yorum yap~|ekle~|yaz~, paylaş~, davet et~, yayınla~, yayımla~
        görüntülü|sesli ara|arama, arama yap~|başlat~, geri ara, tepki ver~|ekle~, katıl~, oy ver~, oyla, değerlendir~
        iletişime geç~, engeli|engellemeyi kaldır~, arkadaş*|üye|katılımcı ekle~, daveti|aramayı reddet~
        yönetici yap~`,
    },
    access: {
      anywhere: `
        izin|izni|yetki|onay|erişim ver~, güven, güvenin, yetkilendir~, kabul et~|ediyorum, eşleştir~
        konum*|bildirim*|erişim*|kamera* … etkinleştir~|aç, hesab*|cihaz* … bağla~, uygulamayı|profili yükle~|kur~
        konum*|bildirim* … açın`,
      alone: 'yükle, kur, edin',
      onSwitch: 'konum servisleri|hizmetleri, tam|kesin konum, kişisel erişim noktası, konumumu kullan',
      alert: 'erişmek|kullanmak|göndermek istiyor, erişim*|izin* … istiyor|gerekiyor',
    },
  },
  money: 'para, parayı, ödeme*, sipariş*, tutar*',
  accounts: 'hesab*, hesap, profil*, cüzdan*',
  negations: 'asla',
  leadIns: 've, evet, veya, şimdi, hemen',
  browsing: 'nasıl, neden, yardım',
  harmless: `
    filtreyi|filtreleri|metni|aramayı|seçimi temizle|sıfırla|kaldır|sil, siparişi|kargoyu|sistemi takip et
    bana bildir, satın alma*|alınan*|alım*`,
  chat: 'ben, sen, biz, bana, sana, lütfen, teşekkürler, merhaba, selam, misin',
  times: 'dün, bugün, önce, pazartesi, salı, çarşamba, perşembe, cuma, cumartesi',
  priceTerms: 'ay, aylık, ayda, yıl, yıllık, hafta, sadece, yalnızca',
  proposals: 'emin misin|misiniz, istiyor musun|musunuz, ister misin|misiniz',
  outcomes: 'hata, başarısız, başarıyla, tamamlandı',
  vague: 'ileri, sonraki, devam, devam et, tamam',
  declines: `
    iptal, iptal et, vazgeç, kapat, hayır, şimdi değil, hayır teşekkürler, daha sonra, sonra, reddet, atla, izin verme
    güvenme`,
  keeps: 'sakla, koru, tut',
  slides: 'için … kaydır|kaydırın|sürükleyin',
  back: 'geri, geri dön',
  hideKeyboard: 'bitti, klavyeyi gizle|kapat',
  paste: 'yapıştır',
  eraseKey: 'sil',
  ceases: 'artık',
  minorSettings: `
    bildirimleri, sesi, oynatmayı, zamanlayıcıyı, filtre*, seçimi, altyazı*, okundu, okunmadı, oynatıldı`,
  purposes: {
    navigates: `
      göster, görüntüle, gör, gizle, git, geri, geri dön, daha fazla, diğer, ayrıntılar, detaylar, bilgi, hakkında
      yardım, ayarlar, ayarları, seçenekler, menü, ana sayfa, geçmiş, önizleme, düzenle, yönet, yeni, kopyala
      unuttum, profil, kamera, galeri`,
    searches: 'arama, bul, filtre*, sırala',
    signsIn: 'giriş, giriş yap*, oturum aç*',
    signsUp: 'kaydol*, kayıt|üye ol*, hesap … oluştur*',
    agrees: 'evet, bitti, tamam, anladım, peki',
    cancels: 'iptal, iptal et, vazgeç, iptal edin',
    closes: 'kapat, atla, yok say, reddet',
    commits: `
      kaydet, kaydedin, güncelle, güncelleyin, bitir, tamamla, sonlandır, etkinleştir*, devre dışı bırak*, arşivle
      geri yükle, durdur, askıya al, kilitle, dönüştür, içe aktar, birleştir, boşalt, temizle
      olarak işaretle|ayarla`,
    acts: `
      oluştur, oluşturun, ekle, ayarla, değiştir, kullan, yap, taşı, işaretle, adlandır, başlat, başla, çalıştır
      sürdür, duraklat, sessize al, sabitle, indir, dışa aktar, uygula, çıkar, iptal et, kapat, atla`,
    details: 'e-posta*, telefon*, şifre*, parola*, kullanıcı adı*',
    retries: 'tekrar|yeniden dene*',
  },
};
