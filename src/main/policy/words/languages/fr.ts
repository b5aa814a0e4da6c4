import type { Language } from '../language.ts';

export const french: Language = {
  code: 'fr',
  verbPlace: 'first',
  inflections: { er: 'ez', ir: 'issez', re: 'ez' },
  words: {
    send: {
      core: 'envoyer, envoyez',
      anywhere: 'renvoyer~, soumettre~, transmettre~',
      alone: 'envoi',
    },
    pay: {
      core: `
        payer, payez, acheter, achetez, transférer, virer, abonner, abonnez, commander, commandez, passer à la caisse`,
      anywhere: `
        transférez, résilier~, réserver~, louer~, vendre~, enchérir~, investir~, souscrire, souscrivez, précommander~
        renouveler~, rembourser, recharger, déposer, faire|faites un don, j'achète
        je commande|réserve|paie|m'abonne|donne, essayer|essayez gratuitement, passer|passez à premium|pro, verser
        encaisser, parier~, offrir, emprunter, échanger~, devenir|devenez membre|premium|abonné, soutenir
        mettre en vente, miser, racheter, retirer … argent|fonds|espèces
        annuler|arrêter|suspendre|mettre-fin … abonnement|commande|réservation|course|trajet|paiement|virement|voyage|
          vol|essai|don
        passer|finaliser~|terminer|effectuer~|faire|procéder~|exécuter|signer … commande|paiement|achat|virement|
          réservation|offre|enchère|transaction
        commencer~|démarrer~|activer|profiter~ … essai|abonnement, demander … remboursement|argent|course|paiement
        laisser|ajouter|donner … pourboire|argent|fonds|bénéficiaire, changer|modifier … forfait`,
      asCommand: 'régler … commande|facture|achat|maintenant, retourner … article|commande',
      alone: 'régler',
      onSwitch: `renouvellement|paiement|recharge|prélèvement automatique, données à l'étranger, itinérance`,
      alert: 'sera|seront|serez|va-être|vont-être … débité*|facturé*|prélevé*',
    },
    delete: {
      core: 'supprimer, supprimez, retirer, effacer, effacez',
      anywhere: `
        retirez, réinitialiser~, vider~, désinstaller~, écraser, détruire, enlever~, formater, purger
        mettre|placer|déplacer … corbeille|indésirables, abandonner|ignorer … modifications|brouillon
        restaurer … sauvegarde|réglages|paramètres, annuler l'envoi, nettoyer … cache|historique|données`,
      asCommand: 'oublier, jeter',
      alone: 'suppression, réinitialisation',
      onSwitch: 'messages éphémères, suppression automatique',
      alert: 'définitivement, perdrez, ne … récupérer, sera|seront|serez|va-être|vont-être … supprimé*|effacé*|perdu*',
    },
    moderate: {
      core: 'bloquer, signaler',
      anywhere: `
        bloquez, signalez, bannir, exclure, expulser, oui quitter
        quitter~ … groupe|conversation|équipe|canal|communauté|serveur|salon|espace|discussion
        marquer comme spam|indésirable, ignorer … utilisateur`,
    },
    account: {
      core: 'déconnecter, déconnexion',
      anywhere: `
        déconnectez, désabonner~, désinscrire, désinscription, désabonnement, révoquer~, clôturer~, dissocier~
        faire opposition, fermer la session, ouvrir un compte|livret, fermer|désactiver|geler … compte|carte
        changer~|modifier~ … mot-de-passe|code-pin|code-secret
        désactiver … localiser|sauvegarde|sauvegardes|synchronisation|deux-facteurs
        désactiver~ … protection*|chiffrement|sécurité|verrouillage|code`,
      onSwitch: `
        localiser, vol de l'appareil, renvoi|transfert d'appel|d'appels, deux facteurs|étapes, double authentification
        mode isolement, sauvegarde icloud, verrouillage de l'écran|l'app|l'application`,
      alert: 'sera|seront|serez … déconnecté*',
    },
    unlock: {
      anywhere: 'désarmer, déverrouiller, ouvrir … porte|garage|portail|coffre, désactiver … alarme',
    },
    secret: {
      anywhere: `
        enregistrer~|mettre-à-jour … mot-de-passe, exporter … mots-de-passe|clé-privée
        afficher|révéler … phrase-de-récupération|phrase-secrète|clé-privée`,
    },
    other: {
      core: 'confirmer, confirmez',
      anywhere: 'valider~, je confirme|valide, oui annuler|arrêter, se désister, annuler|prendre … rendez-vous',
      asCommand: 'abandonner, signer~',
      alert: 'irréversible, définitive, définitif, ne … être-annulée|être-annulé|revenir-en-arrière',
    },
    message: {
      anywhere: 'répondre~, écrire à, écrire un message, discuter avec, faire suivre',
      alone: 'message',
    },
    social: {
      anywhere: `
        j'aime, je n'aime plus|pas, aimer, liker, suivre, suivez, ne plus suivre, commenter~, partager~, inviter~
        publier~, republier, reposter, retweeter, tweeter, appeler~, réagir~, rejoindre, rejoignez, participer~
        contacter~, voter~, postuler~, recommander, évaluer~, appel vidéo|audio|vocal, identifier des personnes
        passer en direct, lancer|passer|démarrer … appel|direct|discussion
        ajouter~|écrire|laisser~|donner~|rédiger … commentaire|avis|ami|amis|membre|membres|participants|story|
          réaction
        demander … ami, débloquer … utilisateur|contact, refuser|décliner … invitation|appel
        nommer … administrateur|admin, mentionner`,
      asCommand: 'noter, poster une|un|le|la|mon|ma',
      alone: 'débloquer',
    },
    access: {
      anywhere: `
        autoriser~, permettre~, faire|faites confiance, se fier, accorder~, installer~, approuver~, accepter~
        j'accepte|j'autorise, consentir, jumeler, associer
        donner|activer~ … accès|localisation|notifications|caméra|micro|position, lier … compte|appareil|carte`,
      alone: 'obtenir',
      onSwitch: 'service|services de localisation, position exacte, utiliser ma position, partage de connexion',
      alert: `
        souhaite|voudrait|veut|aimerait … accéder|utiliser|notifications|suivre|connecter
        demande|besoin … accès|accéder|autorisation`,
    },
  },
  homographs: 'don',
  money: 'argent, fonds, paiement, commande, achat, virement, transaction, réservation, don',
  accounts: 'compte, profil, portefeuille',
  negations: `ne pas, ne plus, ne jamais, pas, sans, jamais, ne pas se|me|m'|s', impossible de|d'`,
  leadIns: 'et, oui, ou, puis, tout, toujours, pour, se, me, voulez-vous, souhaitez-vous, vraiment, vouloir',
  browsing: `
    fermer, annuler, voir, afficher, masquer, gérer, à propos, en savoir plus, pourquoi, aide, retour, rechercher
    garder`,
  harmless: `
    effacer|réinitialiser|supprimer|retirer le|les|la filtre|filtres|texte|recherche|zoom, effacer tous les filtres
    à suivre, mentions j'aime, pourriez aimer, qu'invité, mode invité
    comment ça|faire|utiliser|fonctionne|payer|supprimer|envoyer, suivre … commande|colis|livraison|envoi|vol
    envoyer … notifications`,
  beforeNouns: 'nouveau, mon, votre, dernier, copier, modifier, épingler',
  chat: 'je, tu, nous, te, toi, moi, merci, salut, stp, svp, peux, quand, est, vous',
  times: `hier, aujourd'hui, il y a, non lu, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche`,
  priceTerms: 'par, pour, mois, an, année, semaine, mensuel, annuel, seulement, continuer, obtenir, débloquer',
  proposals: 'voulez-vous, souhaitez-vous, êtes-vous sûr|sûre, veux-tu, vous allez, sur le point',
  outcomes: 'échec, échoué, erreur, impossible, a|ont été, réussi, réussie, refusé',
  vague: 'suivant, continuer, terminer',
  declines: `
    annuler, fermer, non, non merci, pas maintenant, plus tard, peut-être plus tard, refuser, tout refuser, passer
    retour, jamais, rester, pas pour le moment, me le rappeler plus tard, demander à l'app de ne pas me suivre
    continuer sans accepter, ne plus demander|afficher|me-demander`,
  keeps: 'garder, conserver',
  slides: 'glisser|glissez|balayer|balayez|glisse … pour',
  back: 'retour, précédent, revenir, revenir en arrière',
  hideKeyboard: 'terminé, ok, masquer|fermer le clavier',
  paste: 'coller',
  eraseKey: 'supprimer, effacer',
  ceases: 'ne plus',
  minorSettings: 'notifications, le son, lecture, minuteur, filtre*, sélection, sous-titres, lu, lus',
  purposes: {
    navigates: `
      voir, afficher, masquer, ouvrir, aller à|au|aux, retour à|au|aux, plus, moins, détails, info*, à propos, aide
      réglages, paramètres, options, menu, accueil, historique, aperçu, modifier, gérer, nouveau, nouvelle, nouvel
      copier, actualiser, en savoir plus, oublié, profil, appareil photo, galerie, montrer, préférences`,
    searches: 'rechercher, recherche, chercher, trouver, filtrer, filtres, trier',
    signsIn: `se connecter, connexion, s'identifier, connectez-vous`,
    signsUp: `s'inscrire, inscription, inscrivez-vous, créer|créez … compte`,
    agrees: `ok, oui, terminé, compris, j'ai compris, d'accord, fait`,
    cancels: 'annuler, annulation',
    closes: 'fermer, passer, ignorer, refuser, rejeter',
    commits: `
      enregistrer, sauvegarder, sauver, mettre à jour, terminer, finir, finaliser, activer, activez, désactiver
      archiver, restaurer, rétablir, arrêter, interrompre, suspendre, verrouiller, convertir, importer, téléverser
      fusionner, vider, régénérer, définir comme, marquer comme`,
    acts: `
      créer, ajouter, définir, changer, utiliser, déplacer, marquer, renommer, démarrer, commencer, lancer
      reprendre, épingler, désarchiver, télécharger, exporter, synchroniser, appliquer, mettre, baisser, annuler
      fermer, passer, ignorer`,
    details: `e-mail, courriel, téléphone, mot de passe, nom d'utilisateur`,
    retries: 'réessayer, réessayez, essayer à|de nouveau',
  },
};
