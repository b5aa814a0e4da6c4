import type { Language } from '../language.ts';

export const spanish: Language = {
  code: 'es',
  verbPlace: 'first',
  inflections: { ar: 'a e arlo arla arlos', er: 'e erlo erla', ir: 'e irlo irla' },
  words: {
    send: {
      core: 'enviar, envía',
      anywhere: 'enviar~, reenviar~, mandar',
    },
    pay: {
      core: 'pagar, comprar, transferir, suscribirse, suscribirme, suscríbete, suscribir, pedir, tramitar',
      anywhere: `
        pague, compre, comprarlo|cómpralo|pagarlo, suscríbase, transfiere|transfiera, reservar, alquilar~, rentar
        donar, vender~, pujar, ofertar, invertir, retirar, depositar, recargar, canjear~, renovar, renueva, contratar~
        devolver, reembolsar, apostar, probar|prueba|pruébalo gratis, hazte|hacerse premium|socio|miembro, abonar
        regalar, traspasar, cobrar, adquirir, obtener premium|pro|plus, apoyar, intercambiar, poner … venta
        sacar … dinero
        cancelar|anular|finalizar|pausar|terminar … suscripción|pedido|reserva|viaje|compra|pago|plan|membresía|vuelo|
          transferencia|orden
        realizar|hacer|haz|completar|efectuar|procesar|proceder|continuar|firmar … pedido|compra|pago|reserva|
          transferencia|oferta|bizum|donación|transacción
        iniciar|empezar|comenzar|activar … prueba|suscripción
        solicitar … viaje|reembolso|dinero|préstamo|devolución|pago|taxi|uber
        dar|dejar|añadir|agregar|ingresar … propina|dinero|fondos|saldo, cambiar|mejorar … plan, subscribirse
        subscríbete, subscribir`,
      asCommand: 'compra ahora|ya, paga ahora|con, reserva ahora|ya, pide ahora|ya, ordenar ahora, dona ahora',
      onSwitch: 'renovación|recarga automática, pago automático, renovar automáticamente, itinerancia',
      alert: 'se|te|le cobrará|cobrarán|cargará',
    },
    delete: {
      core: 'eliminar, elimina, borrar, borra, quitar',
      anywhere: `
        eliminar~, borrar~, quita, quite, descartar~, restablecer~, reestablecer, vaciar, desinstalar~, suprimir~
        destruir, sobrescribir, sobreescribir, formatear, remover, resetear, mover|enviar … papelera
        limpiar … historial|caché|datos|chat|todo, restaurar … copia|fábrica|ajustes, sacar … lista
        anular|deshacer … envío`,
      asCommand: 'olvidar',
      onSwitch: 'mensajes temporales, eliminación automática',
      alert: `
        permanentemente, definitivamente, de forma permanente, perderás
        se|te|le eliminará|eliminarán|borrará|borrarán|perderá|perderán|descartarán, no … recuperar`,
    },
    moderate: {
      core: 'bloquear, denunciar, reportar',
      anywhere: `
        bloquea, expulsar~, vetar, banear, marcar como spam, deshacer match, sí salir
        salir|abandonar|dejar … grupo|chat|canal|equipo|comunidad|sala|conversación|espacio, sacar … grupo
        ignorar … usuario, informar de|sobre`,
      alone: 'abandonar',
    },
    account: {
      core: 'cerrar sesión, cerrar la sesión',
      anywhere: `
        cierra|cierre|finalizar sesión|la-sesión, desvincular~, revocar, dar|darse|darme|date de baja, desuscribirse
        abrir cuenta|una-cuenta, inscribirse, inscribirme, desconectar, desconectarse, desenlazar
        cancelar|anular|finalizar|pausar|terminar … cuenta|tarjeta|servicio
        cerrar|desactivar|congelar|suspender … cuenta|tarjeta|sesiones, salir|abandonar|dejar … cuenta
        cambiar … contraseña|pin|clave, desactivar … copia|copias|buscar|sincronización|dos-pasos
        desactivar~|deshabilitar~|inhabilitar … protección|protecciones|cifrado|seguridad|bloqueo|código
        actualizar~ … contraseña`,
      onSwitch: `
        buscar mi iphone|ipad, en caso de robo, dispositivo robado, desvío de llamadas, doble factor
        dos factores|pasos, modo de aislamiento, copia en icloud, bloqueo de pantalla|registro|aplicación`,
    },
    unlock: {
      anywhere: 'desarmar, abrir|desbloquear … puerta|garaje|cerradura|coche, desactivar … alarma',
    },
    secret: {
      anywhere: `
        guardar|actualizar … contraseña, exportar … contraseñas|clave-privada
        mostrar|revelar|ver … frase-de-recuperación|frase-secreta|clave-privada`,
    },
    other: {
      core: 'confirmar, confirma',
      anywhere: 'confirme, confirmo, sí cancelar|anular, cancelar|anular … cita',
      asCommand: 'firmar',
      alert: 'no … deshacer|deshacerse|revertir, se cancelará',
    },
    message: {
      anywhere: 'responder~, contestar~, chatear, escribir … mensaje',
      alone: 'mensaje',
    },
    social: {
      anywhere: `
        me gusta|encanta, ya no me gusta, no me gusta, seguir, dejar de seguir, comentar~, compartir, comparte
        comparta, invitar~, publicar, republicar, repostear, retuitear, twittear, llamar, videollamada, reaccionar~
        unirse, unirme, unirte, únete, contactar, conectar, votar, valorar, calificar, recomendar, asistiré, etiquetar
        postularse, llamada de voz|vídeo, dar like, saludar, transmitir en vivo|directo, mencionar
        dejar de ser amigos
        añadir|agregar|escribir|dejar … comentario|reseña|opinión|amigo|amigos|miembro|miembros|participantes|
          historia|reacción
        iniciar|hacer … llamada|directo|transmisión|chat, impulsar, rebloguear
        rechazar … invitación|llamada|solicitud, hacer|nombrar administrador|admin, desbloquear … usuario|contacto
        dar|danos|déjanos … opinión|comentarios`,
      alone: 'desbloquear',
    },
    access: {
      anywhere: `
        permitir, permite, permita, confiar, confía, conceder~, otorgar~, autorizar~, instalar~, aprobar, acepto
        consentir, vincular, enlazar, emparejar, estoy de acuerdo
        aceptar … cookies|todo|todas|términos|condiciones|solicitud|invitación|continuar|oferta
        dar|activar|habilitar … acceso|permiso|permisos|ubicación|notificaciones|cámara|micrófono`,
      alone: 'obtener',
      onSwitch: `
        localización, ubicación exacta|precisa, usar mi ubicación, servicios de ubicación, punto de acceso personal`,
      alert: `
        quiere|desea|quisiera|gustaría … acceder|usar|utilizar|notificaciones|rastrear|conectarse
        solicita|necesita … acceso|acceder|permiso`,
    },
  },
  money: 'dinero, fondos, pago, pedido, compra, transferencia, transacción, reserva, bizum',
  accounts: 'cuenta, perfil, cartera, billetera',
  negations: 'no, nunca, sin, no volver a, no se pudo|puede',
  leadIns: 'y, sí, o, para, quieres, deseas, desea, quiere, quiero, volver|vuelve a',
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
  vague: 'siguiente, continuar, aceptar, finalizar, vale',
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
  ceases: 'ya no',
  minorSettings: `
    notificaciones, sonido, reproducción, temporizador, filtro*, selección, subtítulos, leíd*, reproducid*`,
  purposes: {
    navigates: `
      ver, mostrar, ocultar, abrir, ir a|al, volver a|al, más, menos, detalles, info*, acerca de, ayuda, ajustes
      configuración, opciones, menú, inicio, historial, vista previa, editar, gestionar, administrar, nuevo, nueva
      copiar, recargar, saber|aprender más, olvidé, olvidaste, perfil, cámara, galería, preferencias, actualizar`,
    searches: 'buscar, búsqueda, filtrar, filtros, ordenar',
    signsIn: 'iniciar|inicia sesión, acceder, entrar, ingresar',
    signsUp: 'registrarse, regístrate, registrarme, crear|crea … cuenta',
    agrees: 'ok, sí, listo, hecho, entendido, de acuerdo, vale, aceptar',
    cancels: 'cancelar',
    closes: 'cerrar, omitir, saltar, ignorar, rechazar',
    commits: `
      guardar, guarda, salvar, actualizar, finalizar, terminar, activar, activa, desactivar, habilitar, deshabilitar
      inhabilitar, apagar, archivar, restaurar, detener, parar, abortar, interrumpir, suspender, convertir, importar
      subir, fusionar, vaciar, limpiar, regenerar, establecer como, marcar como`,
    acts: `
      crear, añadir, agregar, establecer, cambiar, usar, utilizar, mover, marcar, renombrar, iniciar, empezar
      comenzar, ejecutar, reanudar, pausar, silenciar, fijar, desarchivar, descargar, exportar, sincronizar, aplicar
      bajar, cancelar, cerrar, omitir, saltar`,
    details: 'correo, e-mail, email, teléfono, contraseña, nombre de usuario',
    retries: 'reintentar, intentar|inténtalo|intenta de-nuevo|otra-vez, volver a intentar*',
  },
};
