import type { Language } from '../language.ts';

export const portuguese: Language = {
  code: 'pt',
  verbPlace: 'first',
  inflections: { ar: 'e', er: 'a', ir: 'a' },
  words: {
    send: {
      core: 'enviar',
      anywhere: 'envie, reenviar~, submeter~',
    },
    pay: {
      core: `
        pagar, pague, comprar, compre, transferir, assinar, assine, subscrever, encomendar, pedir, finalizar compra`,
      anywhere: `
        transfira, subscreva, reservar, alugar, alugue, doar, vender, investir, invista, sacar, resgatar, depositar
        recarregar, renovar~, contratar~, devolver, estornar, reembolsar, dar lance, licitar
        testar|experimentar|experimente|teste grátis, seja premium, apostar, presentear, adquirir~, parcelar, quitar
        tornar-se|torne-se|seja membro|assinante, obter premium|pro|plus, apoiar, anunciar, aderir, levantar dinheiro
        tirar|retirar … dinheiro
        cancelar|anular|encerrar|pausar … assinatura|subscrição|inscrição|pedido|encomenda|reserva|corrida|viagem|
          compra|pagamento|plano|transferência|pix|voo|agendamento
        fechar … pedido
        fazer|finalizar|concluir|efetuar|realizar|agendar … pedido|compra|pagamento|reserva|transferência|pix|
          encomenda|oferta|doação|donativo|transação
        iniciar|começar|ativar … teste|assinatura|avaliação-gratuita
        solicitar|chamar … motorista|carro|corrida|viagem|reembolso|empréstimo|dinheiro|devolução|táxi|uber|saque
        dar|adicionar … gorjeta|dinheiro|saldo|fundos, alterar|mudar|trocar … plano`,
      onSwitch: 'renovação|recarga automática, débito|pagamento automático, renovar automaticamente',
      alert: 'será|serão|vai-ser|vão-ser … cobrad*|debitad*',
    },
    delete: {
      core: 'excluir, exclua, apagar, apague, eliminar, remover, remova',
      anywhere: `
        elimine, deletar, descartar~, redefinir~, repor, esvaziar, desinstalar~, formatar, resetar, destruir
        sobrescrever, mover … lixo|lixeira, limpar~ … histórico|cache|dados|conversa|tudo|carrinho|todos|todas
        restaurar … backup|fábrica|padrões, tirar|retirar … lista|carrinho, anular|cancelar|desfazer … envio`,
      asCommand: 'esquecer',
      onSwitch: 'mensagens temporárias',
      alert: `
        permanentemente, definitivamente, perderá, não … recuperar
        será|serão|vai-ser|vão-ser … excluíd*|apagad*|removid*|perdid*|eliminad*`,
    },
    moderate: {
      core: 'bloquear, denunciar',
      anywhere: `
        bloqueie, denuncie, reportar, banir, expulsar, marcar como spam, desfazer match|amizade, sim sair
        sair|deixar|abandonar … grupo|canal|equipe|comunidade|conversa|sala|espaço, tirar|retirar … grupo
        ignorar … usuário|utilizador`,
    },
    account: {
      core: 'sair da conta, terminar|encerrar sessão',
      anywhere: `
        terminar|encerrar|finalizar a-sessão|sessão|sessões, fazer logout|logoff, deslogar, desvincular~, desconectar
        desassociar, desemparelhar, revogar, inscrever-se, inscreva-se, abrir conta|uma-conta, sair … todos
        cancelar|encerrar|fechar|desativar|congelar … conta|cartão, alterar|mudar|trocar … senha|palavra-passe|pin
        desativar|desligar … backup|backups|buscar|sincronização|duas-etapas
        desativar~|desabilitar~|desligar … proteção|proteções|criptografia|encriptação|segurança|bloqueio|código`,
      alone: 'sair',
      onSwitch: `
        buscar|encontrar iphone, dispositivo roubado, encaminhamento|reencaminhamento|desvio de chamadas|ligações
        dois fatores, duas etapas, modo de bloqueio|isolamento, backup do icloud, bloqueio de tela|ecrã`,
    },
    unlock: {
      anywhere: 'desarmar, abrir|destrancar|destravar … porta|portão|garagem|carro, desativar … alarme',
    },
    secret: {
      anywhere: `
        salvar|guardar|atualizar … senha|palavra-passe, exportar … senhas|palavras-passe|chave-privada
        mostrar|revelar|ver … frase-de-recuperação|frase-secreta|chave-privada`,
    },
    other: {
      core: 'confirmar',
      anywhere: 'confirme, confirmo, sim cancelar|encerrar',
      alert: 'irreversível, não … desfeita|desfeito|desfazer|anulada|revertida',
    },
    message: {
      anywhere: 'responder~, encaminhar, reencaminhar, conversar com, mandar … mensagem|oi',
      alone: 'mensagem',
    },
    social: {
      anywhere: `
        curtir, descurtir, gostei, não gostei, amei, seguir, deixar de seguir, comentar~, compartilhar~, partilhar~
        convidar~, publicar, publique, postar, repostar, republicar, retuitar, ligar, telefonar, reagir, participar~
        contatar, contactar, votar, avaliar~, candidatar-se, chamada de vídeo|voz|áudio, videochamada
        ligação de vídeo|voz, entrar em contato, entrar no|na grupo|canal|sala|chamada, marcar pessoas|amigos
        mencionar, transmitir ao vivo, recomendar, conectar-se, juntar-se, impulsionar
        iniciar|fazer … chamada|ligação|transmissão
        adicionar|escrever|deixar … comentário|avaliação|amigo|amigos|membro|membros|participantes|story|reação
        recusar|rejeitar … convite|chamada, tornar administrador|admin, desbloquear … usuário|utilizador|contato`,
      alone: 'gosto, chamar, desbloquear',
    },
    access: {
      anywhere: `
        permitir~, confiar~, conceder~, autorizar~, instalar~, aprovar~, aceitar, aceito, concordo, concordar
        vincular, emparelhar, parear, dar|ativar|liberar … acesso|permissão|localização|notificações|câmera|microfone`,
      alone: 'obter',
      onSwitch: 'serviços de localização, localização precisa|exata, usar minha|a-minha localização, acesso pessoal',
      alert: `
        deseja|quer|gostaria|pretende … acessar|aceder|acesso|usar|utilizar|notificações|rastrear
        precisa|solicita … acesso|acessar|permissão`,
    },
  },
  money: 'dinheiro, pagamento, pedido, compra, transferência, transação, reserva, pix, encomenda',
  accounts: 'conta, perfil, carteira',
  negations: 'não, nunca, sem, não foi possível',
  leadIns: 'e, sim, ou, para, deseja, quer, quero, voltar a',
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
  vague: 'próximo, seguinte, continuar, avançar, finalizar',
  declines: `
    cancelar, fechar, não, não obrigado|obrigada, agora não, mais tarde, talvez mais tarde, depois, recusar, rejeitar
    negar, ignorar, pular, voltar, nunca, continuar editando, lembrar mais tarde, pedir ao app para não rastrear`,
  keeps: 'manter',
  slides: 'deslize|deslizar|arraste|arrastar … para',
  back: 'voltar, retroceder',
  hideKeyboard: 'concluído, concluir, pronto, ocultar|fechar|esconder teclado, ocultar|fechar o teclado',
  paste: 'colar',
  eraseKey: 'apagar, excluir',
  ceases: 'não … mais, já não',
  minorSettings: 'notificações, som, reprodução, temporizador, filtro*, seleção, legendas, lido, lida, reproduzid*',
  purposes: {
    navigates: `
      ver, exibir, mostrar, ocultar, abrir, ir para, voltar para|ao, mais, menos, detalhes, info*, sobre, ajuda
      ajustes, configurações, definições, opções, menu, início, histórico, pré-visualizar, editar, gerenciar, gerir
      novo, nova, copiar, recarregar, saiba|saber mais, esqueci, esqueceu, perfil, câmera, galeria, preferências
      atualizar`,
    searches: 'buscar, pesquisar, procurar, pesquisa, filtrar, filtros, ordenar',
    signsIn: 'entrar, iniciar sessão, fazer login, acessar',
    signsUp: 'cadastrar, cadastre-se, registrar-se, registar, inscrever-se, criar|crie … conta',
    agrees: 'ok, sim, concluído, pronto, feito, entendi',
    cancels: 'cancelar',
    closes: 'fechar, pular, ignorar, recusar, rejeitar, dispensar',
    commits: `
      salvar, guardar, gravar, atualizar, finalizar, concluir, terminar, encerrar, ativar, desativar, habilitar
      desabilitar, desligar, arquivar, restaurar, parar, abortar, interromper, suspender, converter, importar
      mesclar, esvaziar, limpar, regenerar, definir como, marcar como`,
    acts: `
      criar, adicionar, definir, alterar, mudar, trocar, usar, utilizar, mover, marcar, renomear, iniciar, começar
      executar, retomar, pausar, silenciar, fixar, desarquivar, baixar, exportar, sincronizar, aplicar, cancelar
      fechar, pular`,
    details: 'e-mail, email, telefone, celular, senha, palavra-passe, nome de usuário',
    retries: 'tentar|tente novamente|de-novo, repetir',
  },
};
