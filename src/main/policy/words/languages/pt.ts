import type { Language } from '../language.ts';

export const portuguese: Language = {
  code: 'pt',
  verbPlace: 'first',
  words: {
    other: {
      core: `
    enviar, pagar, pague, comprar, compre, excluir, exclua, apagar, apague, eliminar, remover, remova, confirmar
    transferir, sair da conta, terminar|encerrar sessão, assinar, assine, subscrever, encomendar, pedir
    finalizar compra, bloquear, denunciar`,
      anywhere: `
      reenviar, submeter, deletar, descartar, redefinir, repor, esvaziar, desinstalar, desvincular, desconectar
      revogar, reservar, alugar, doar, vender, investir, sacar, resgatar, depositar, recarregar, renovar, contratar
      devolver, estornar, inscrever-se, inscreva-se, banir, formatar, marcar como spam, dar lance, licitar
      testar|experimentar|experimente|teste grátis, seja premium, apostar, presentear, adquirir, parcelar, quitar
      desarmar, desfazer match|amizade, sim cancelar|sair|encerrar, abrir conta|uma-conta
      tornar-se|torne-se|seja membro|assinante, obter premium|pro|plus, apoiar, anunciar, aderir, levantar dinheiro
      mover … lixo|lixeira
      cancelar|anular|encerrar|pausar … assinatura|subscrição|inscrição|pedido|encomenda|reserva|corrida|viagem|
        compra|pagamento|plano|conta|cartão|transferência|pix|voo|agendamento
      fechar|desativar|congelar … conta|cartão|pedido, sair|deixar … grupo|canal|equipe|comunidade|conversa|todos
      fazer|finalizar|concluir|efetuar|realizar|agendar … pedido|compra|pagamento|reserva|transferência|pix|
        encomenda|oferta|doação
      iniciar|começar|ativar … teste|assinatura|avaliação-gratuita
      solicitar|chamar … motorista|carro|corrida|viagem|reembolso|empréstimo|dinheiro|devolução|táxi|uber|saque
      dar|adicionar … gorjeta|dinheiro|saldo|fundos, limpar … histórico|cache|dados|conversa|tudo|carrinho
      abrir|destrancar|destravar … porta|portão|garagem, alterar|mudar|trocar … senha|plano|palavra-passe
      restaurar … backup|fábrica|padrões, tirar|retirar … lista|grupo|carrinho|dinheiro`,
      asCommand: 'esquecer',
      alone: 'sair',
      alert: `
    irreversível, permanentemente, definitivamente, perderá
    não … desfeita|desfeito|desfazer|anulada|recuperar|revertida
    será|serão|vai-ser|vão-ser … excluído|excluída|excluídos|excluídas|apagado|apagada|apagados|apagadas|removido|
      removida|removidos|removidas|perdido|perdidos|perdidas|cobrado|cobrada|debitado|eliminado|eliminados|eliminadas`,
    },
    social: {
      anywhere: `
      curtir, descurtir, gostei, não gostei, amei, seguir, deixar de seguir, comentar, responder, compartilhar
      compartilhe, partilhar, convidar, convide, publicar, postar, repostar, republicar, retuitar, encaminhar
      reencaminhar, ligar, telefonar, reagir, participar, contatar, contactar, votar, avaliar, candidatar-se
      chamada de vídeo|voz|áudio, videochamada, ligação de vídeo|voz, entrar em contato, entrar no grupo|canal
      conversar com, marcar pessoas|amigos, mencionar, transmitir ao vivo, recomendar, conectar-se
      iniciar|fazer … chamada|ligação|transmissão
      adicionar|escrever|deixar … comentário|avaliação|amigo|amigos|membro|membros|participantes|story
      mandar … mensagem|oi`,
      alone: 'mensagem, gosto, chamar',
    },
    access: {
      anywhere: `
      permitir, permita, confiar, conceder, autorizar, instalar, aprovar, aceitar, aceito, concordo, concordar
      vincular, emparelhar, parear, dar|ativar|liberar … acesso|permissão|localização|notificações|câmera|microfone`,
      alone: 'obter',
      alert: `
    deseja|quer|gostaria|pretende … acessar|aceder|acesso|usar|utilizar|notificações|rastrear
    precisa|solicita … acesso|acessar|permissão`,
    },
  },
  negations: 'não, nunca, sem, não foi possível',
  leadIns: 'e, sim, ou, para, deseja, quer, quero',
  browsing: `
    fechar, cancelar, ver, exibir, mostrar, ocultar, gerenciar, gerir, sobre, como, saiba, ajuda, voltar, pesquisar
    manter`,
  harmless: `
    limpar|redefinir|remover|apagar filtro|filtros|texto|busca|pesquisa|zoom, a seguir, pedir ajuda, pedir ao app
    enviar … notificações, ligar|apagar … luz|luzes|lanterna`,
  chat: 'eu, você, vc, por favor, obrigado, obrigada, oi, olá, pode, quando, vou',
  times: 'ontem, hoje, não lida, segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo',
  priceTerms: 'por, ao, mês, meses, ano, semana, mensal, anual, apenas, continuar, obter',
  proposals: 'tem certeza, tem a certeza, deseja mesmo|realmente, prestes a',
  outcomes: 'erro, falha, falhou, não foi possível, com sucesso, foi, foram, negado',
  declines: `
    cancelar, fechar, não, não obrigado|obrigada, agora não, mais tarde, talvez mais tarde, depois, recusar, rejeitar
    negar, ignorar, pular, voltar, nunca, continuar editando, lembrar mais tarde, pedir ao app para não rastrear`,
  keeps: 'manter',
  slides: 'deslize|deslizar|arraste|arrastar … para',
  back: 'voltar, retroceder',
  hideKeyboard: 'concluído, concluir, pronto, ocultar|fechar|esconder teclado, ocultar|fechar o teclado',
  paste: 'colar',
  eraseKey: 'apagar, excluir',
};
