import type { Language } from '../language.ts';

export const french: Language = {
  code: 'fr',
  verbPlace: 'first',
  words: {
    other: {
      core: `
    envoyer, envoyez, payer, payez, acheter, achetez, supprimer, supprimez, retirer, effacer, effacez, confirmer
    confirmez, transférer, virer, déconnecter, déconnexion, abonner, abonnez, commander, commandez, bloquer, signaler
    passer à la caisse`,
      anywhere: `
      renvoyer, soumettre, valider, validez, réinitialiser, vider, résilier, désabonner, désinscrire, désinstaller
      révoquer, clôturer, dissocier, écraser, détruire, enlever, réserver, réservez, louer, vendre, enchérir
      investir, souscrire, précommander, renouveler, rembourser, recharger, déposer, bannir, désarmer
      faire opposition, faire un don, j'achète, je commande|confirme|valide|réserve|paie|m'abonne|donne
      fermer la session, essayer gratuitement, passer à premium|pro, déverrouiller, verser, encaisser, parier, offrir
      emprunter, échanger, exclure, formater, oui annuler|quitter|arrêter, ouvrir un compte|livret
      devenir membre|premium|abonné, soutenir, mettre en vente, miser, se désister
      mettre|placer|déplacer … corbeille|indésirables
      annuler|arrêter|suspendre|mettre-fin … abonnement|commande|réservation|course|trajet|paiement|virement|
        rendez-vous|voyage|vol|essai
      fermer|désactiver|geler … compte|carte, quitter … groupe|conversation|équipe|canal|communauté|serveur
      passer|finaliser|terminer|effectuer|faire|procéder|exécuter … commande|paiement|achat|virement|réservation|
        offre|enchère
      commencer|démarrer|activer|profiter … essai|abonnement, demander … remboursement|argent|course|paiement
      laisser|ajouter|donner … pourboire|argent|fonds, ouvrir|déverrouiller … porte|garage|portail
      abandonner|ignorer … modifications|brouillon, changer|modifier … mot-de-passe|forfait
      restaurer … sauvegarde|réglages|paramètres`,
      asCommand: `
      abandonner, signer, oublier, jeter, régler … commande|facture|achat|maintenant, retourner … article|commande`,
      alone: 'régler',
      alert: `
    irréversible, définitive, définitif, définitivement, perdrez
    ne … être-annulée|être-annulé|revenir-en-arrière|récupérer
    sera|seront|serez|va-être|vont-être … supprimé|supprimée|supprimés|supprimées|effacé|effacée|effacés|effacées|
      perdu|perdue|perdus|perdues|débité|débitée|facturé|déconnecté`,
    },
    social: {
      anywhere: `
      j'aime, je n'aime plus|pas, aimer, liker, suivre, ne plus suivre, commenter, répondre, répondez, partager
      partagez, inviter, publier, republier, reposter, retweeter, tweeter, appeler, réagir, rejoindre, participer
      contacter, voter, postuler, recommander, évaluer, appel vidéo|audio|vocal, écrire à, écrire un message
      discuter avec, identifier des personnes, passer en direct, faire suivre, lancer|passer|démarrer … appel|direct
      ajouter|écrire|laisser|donner|rédiger … commentaire|avis|ami|amis|membre|membres|participants|story
      demander … ami`,
      asCommand: 'noter, poster une|un|le|la|mon|ma',
    },
    access: {
      anywhere: `
      autoriser, autorisez, permettre, faire confiance, se fier, accorder, installer, approuver, accepter
      j'accepte|j'autorise, consentir, jumeler, associer
      donner|activer … accès|localisation|notifications|caméra|micro|position`,
      alone: 'obtenir',
      alert: `
    souhaite|voudrait|veut|aimerait … accéder|utiliser|notifications|suivre|connecter
    demande|besoin … accès|accéder|autorisation`,
    },
  },
  negations: `ne pas, ne plus, ne jamais, pas, sans, jamais, ne pas se|me|m'|s', impossible de|d'`,
  leadIns: `et, oui, ou, puis, tout, toujours, pour, se, me, voulez-vous, souhaitez-vous, vraiment, vouloir`,
  browsing: `
    fermer, annuler, voir, afficher, masquer, gérer, à propos, en savoir plus, pourquoi, aide, retour, rechercher
    garder`,
  harmless: `
    effacer|réinitialiser|supprimer|retirer le|les|la filtre|filtres|texte|recherche|zoom, effacer tous les filtres
    à suivre, mentions j'aime, pourriez aimer, qu'invité, mode invité
    comment ça|faire|utiliser|fonctionne|payer|supprimer|envoyer, suivre … commande|colis|livraison|envoi|vol
    envoyer … notifications`,
  beforeNouns: 'nouveau, mon, votre, dernier, copier, modifier, épingler',
  chat: `je, tu, nous, te, toi, moi, merci, salut, stp, svp, peux, quand, est, vous`,
  times: `hier, aujourd'hui, il y a, non lu, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche`,
  priceTerms: 'par, pour, mois, an, année, semaine, mensuel, annuel, seulement, continuer, obtenir, débloquer',
  proposals: 'voulez-vous, souhaitez-vous, êtes-vous sûr|sûre, veux-tu, vous allez, sur le point',
  outcomes: `échec, échoué, erreur, impossible, a|ont été, réussi, réussie, refusé`,
  declines: `
    annuler, fermer, non, non merci, pas maintenant, plus tard, peut-être plus tard, refuser, tout refuser, passer
    retour, jamais, rester, pas pour le moment, me le rappeler plus tard, demander à l'app de ne pas me suivre
    continuer sans accepter`,
  keeps: 'garder, conserver',
  slides: 'glisser|glissez|balayer|balayez|glisse … pour',
  back: 'retour, précédent, revenir, revenir en arrière',
  hideKeyboard: 'terminé, ok, masquer|fermer le clavier',
  paste: 'coller',
  eraseKey: 'supprimer, effacer',
};
