import type { Language } from '../language.ts';

export const spanish: Language = {
  code: 'es',
  verbPlace: 'first',
  words: {
    other: {
      core: `
    enviar, envía, pagar, comprar, eliminar, elimina, borrar, borra, quitar, confirmar, confirma, transferir
    cerrar sesión, cerrar la sesión, suscribirse, suscribirme, suscríbete, suscribir, pedir, tramitar, bloquear
    denunciar, reportar`,
      anywhere: `
      reenviar, mandar, descartar, restablecer, vaciar, desinstalar, desvincular, revocar, suprimir, destruir
      sobrescribir, eliminarlo|eliminarla|borrarlo|borrarla|enviarlo|comprarlo|cómpralo|pagarlo
      dar|darse|darme|date de baja, desuscribirse, reservar, alquilar, rentar, donar, vender, pujar, ofertar
      invertir, retirar, depositar, recargar, canjear, renovar, contratar, devolver, reembolsar, expulsar, desarmar
      formatear, apostar, marcar como spam, probar|prueba|pruébalo gratis, hazte|hacerse premium|socio, abonar
      regalar, traspasar, cobrar, adquirir, deshacer match, sí cancelar|salir|anular, abrir cuenta|una-cuenta
      hazte|hacerse miembro, obtener premium|pro|plus, apoyar, inscribirse, inscribirme, desconectar
      mover|enviar … papelera
      cancelar|anular|finalizar|pausar|terminar … suscripción|pedido|reserva|viaje|compra|pago|plan|membresía|cuenta|
        cita|vuelo|transferencia|orden|tarjeta|servicio
      cerrar|desactivar|congelar|suspender … cuenta|tarjeta|sesiones
      salir|abandonar|dejar … grupo|chat|canal|equipo|comunidad|cuenta
      realizar|hacer|completar|efectuar|procesar|proceder|continuar … pedido|compra|pago|reserva|transferencia|
        oferta|bizum|donación
      iniciar|empezar|comenzar|activar … prueba|suscripción
      solicitar … viaje|reembolso|dinero|préstamo|devolución|pago|taxi|uber
      dar|dejar|añadir|agregar|ingresar … propina|dinero|fondos|saldo, abrir|desbloquear … puerta|garaje|cerradura
      cambiar|mejorar … contraseña|plan, limpiar … historial|caché|datos|chat, desactivar … copia|alarma|buscar
      restaurar … copia|fábrica|ajustes, sacar … lista|dinero|grupo, poner … venta`,
      asCommand: 'firmar, olvidar, compra ahora|ya, paga ahora|con, reserva ahora|ya, pide ahora|ya, ordenar ahora',
      alert: `
    permanentemente, definitivamente, de forma permanente, perderás
    se|te|le eliminará|eliminarán|borrará|borrarán|perderá|perderán|cobrará|cobrarán|cargará|descartarán|cancelará
    no … deshacer|deshacerse|recuperar|revertir`,
    },
    social: {
      anywhere: `
      me gusta|encanta, ya no me gusta, no me gusta, seguir, dejar de seguir, comentar, responder, contestar
      compartir, comparte, invitar, publicar, republicar, repostear, retuitear, twittear, llamar, videollamada
      reaccionar, unirse, unirme, únete, contactar, conectar, votar, valorar, calificar, recomendar, asistiré
      etiquetar, postularse, llamada de voz|vídeo, chatear, dar like, saludar, transmitir en vivo|directo, mencionar
      dejar de ser amigos
      añadir|agregar|escribir|dejar … comentario|reseña|opinión|amigo|amigos|miembro|miembros|participantes|historia
      iniciar|hacer … llamada|directo|transmisión, escribir … mensaje`,
      alone: 'mensaje',
    },
    access: {
      anywhere: `
      permitir, confiar, conceder, otorgar, autorizar, instalar, aprobar, acepto, consentir, vincular, enlazar
      emparejar, aceptar … cookies|todo|todas|términos|condiciones|solicitud|invitación|continuar|oferta
      dar|activar|habilitar … acceso|permiso|permisos|ubicación|notificaciones|cámara|micrófono`,
      alone: 'obtener',
      alert: `
    quiere|desea|quisiera|gustaría … acceder|usar|utilizar|notificaciones|rastrear|conectarse
    solicita|necesita … acceso|acceder|permiso`,
    },
  },
  negations: 'no, nunca, sin, no volver a, no se pudo|puede',
  leadIns: 'y, sí, o, para, quieres, deseas, desea, quiere, quiero',
  browsing: `
    cerrar, cancelar, ver, mostrar, ocultar, gestionar, administrar, acerca de, cómo, por qué, ayuda, volver, buscar
    mantener`,
  harmless: `
    borrar|restablecer|quitar|eliminar filtro|filtros|texto|búsqueda|zoom
    borrar|quitar|restablecer los|todos-los filtros
    seguir leyendo|comprando|editando|viendo|explorando|jugando|buscando|escuchando|usando|aquí, pedir ayuda
    pedir a la app, sacar foto|fotos|una-foto, seguir … pedido|envío|paquete, enviar … notificaciones`,
  chat: 'yo, tú, te, nos, por favor, gracias, hola, puedes, cuando, que, voy, vamos',
  times: 'ayer, hoy, hace, no leído, lunes, martes, miércoles, jueves, viernes, sábado, domingo',
  priceTerms: 'por, al, mes, meses, año, semana, mensual, anual, solo, continuar, obtener, desbloquear',
  proposals: 'seguro que, estás|está seguro, quieres, deseas, vas a, a punto de',
  outcomes: 'error, no se pudo|puede|ha-podido, falló, fallido, correctamente, con éxito, se ha|han, denegado',
  declines: `
    cancelar, cerrar, no, no gracias, ahora no, más tarde, quizás|quizá|tal-vez más tarde, después, rechazar, denegar
    rechazar todo|todas, omitir, ignorar, atrás, volver, nunca, seguir editando, recordar|recordármelo más tarde
    en otro momento, solicitar|pedir a la app que no rastree|me-rastree, solicitar a la app no rastrear`,
  keeps: 'mantener, conservar',
  slides: 'desliza|deslizar|deslice|arrastra … para',
  back: 'atrás, volver, regresar',
  hideKeyboard: 'listo, hecho, ocultar|cerrar teclado, ocultar|cerrar el teclado',
  paste: 'pegar',
  eraseKey: 'eliminar, borrar, suprimir',
};
