<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
  <context>
    <name>AboutDialog</name>
    <message>
      <source>Built with Qt {qt} and Python {python}.</source>
      <translation>Feito com Qt {qt} e Python {python}.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>O solucionador está compilado.</translation>
    </message>
    <message>
      <source>The solver is not compiled, so the coach is slower.</source>
      <translation>O solucionador não está compilado, por isso o treinador é mais lento.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Não foi possível ler o arquivo {file} ({reason}).</translation>
    </message>
    <message>
      <source>About SolonQt</source>
      <translation>Sobre o SolonQt</translation>
    </message>
    <message>
      <source>Solitaire, with keyboard play and an exact solver as your coach. SolonQt is free software, and it never goes online.</source>
      <translation>Paciência que também se joga pelo teclado, com um solucionador exato como treinador. O SolonQt é software livre e nunca acessa a internet.</translation>
    </message>
    <message>
      <source>The translations were made by a language model, and await native readers. To correct one, follow docs/translating.md in SolonQt's source code.</source>
      <translation>As traduções foram feitas por um modelo de linguagem e aguardam a revisão de falantes nativos. Para corrigir alguma, siga docs/translating.md no código-fonte do SolonQt.</translation>
    </message>
    <message>
      <source>&amp;Licences:</source>
      <translation>&amp;Licenças:</translation>
    </message>
    <message>
      <source>Licence text</source>
      <translation>Texto da licença</translation>
    </message>
  </context>
  <context>
    <name>AccessibleTable</name>
    <message>
      <source>Piles</source>
      <translation>Pilhas</translation>
    </message>
  </context>
  <context>
    <name>Appearance</name>
    <message>
      <source>The cards are as large as this game allows in this window.</source>
      <translation>As cartas já estão no maior tamanho que este jogo permite nesta janela.</translation>
    </message>
    <message>
      <source>The cards are as small as they can be.</source>
      <translation>As cartas já estão no tamanho mínimo.</translation>
    </message>
    <message>
      <source>Card size: {percentage}</source>
      <translation>Tamanho das cartas: {percentage}</translation>
    </message>
  </context>
  <context>
    <name>AppearanceDialog</name>
    <message>
      <source>The deck's own</source>
      <extracomment>The back that came with the chosen deck.</extracomment>
      <translation>O do baralho</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Sua imagem</translation>
    </message>
    <message>
      <source>Choose Any File of the Deck</source>
      <translation>Escolher qualquer arquivo do baralho</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Escolher uma imagem</translation>
    </message>
    <message>
      <source>Drawing the cards...</source>
      <translation>Desenhando as cartas...</translation>
    </message>
    <message>
      <source>Reading the picture...</source>
      <translation>Lendo a imagem...</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <extracomment>The dialog of View, Cards and Table.</extracomment>
      <translation>Cartas e mesa</translation>
    </message>
    <message>
      <source>&amp;Faces</source>
      <extracomment>A tab: the fronts of the cards.</extracomment>
      <translation>&amp;Faces</translation>
    </message>
    <message>
      <source>Card faces</source>
      <translation>Faces das cartas</translation>
    </message>
    <message>
      <source>&amp;Large print</source>
      <translation>Letras &amp;grandes</translation>
    </message>
    <message>
      <source>Big ranks and suits in place of the pips and figures</source>
      <translation>Valores e naipes grandes no lugar dos símbolos e das figuras</translation>
    </message>
    <message>
      <source>Four &amp;colours</source>
      <translation>&amp;Quatro cores</translation>
    </message>
    <message>
      <source>Each suit has its own colour: two warm and two dark</source>
      <translation>Cada naipe tem sua cor: duas quentes e duas escuras</translation>
    </message>
    <message>
      <source>&amp;Add a Deck...</source>
      <translation>&amp;Adicionar baralho...</translation>
    </message>
    <message>
      <source>A deck of KDE, Aisleriot or PySolFC, or a folder of 52 pictures</source>
      <translation>Um baralho do KDE, do Aisleriot ou do PySolFC, ou uma pasta com 52 imagens</translation>
    </message>
    <message>
      <source>&amp;Remove</source>
      <translation>&amp;Remover</translation>
    </message>
    <message>
      <source>Take a deck that you added off this list; its files stay</source>
      <translation>Tira desta lista um baralho que você adicionou; os arquivos dele são mantidos</translation>
    </message>
    <message>
      <source>&amp;Backs</source>
      <extracomment>A tab: the backs of the cards.</extracomment>
      <translation>&amp;Versos</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Verso das cartas</translation>
    </message>
    <message>
      <source>Choose a &amp;Picture...</source>
      <translation>Escolher &amp;imagem...</translation>
    </message>
    <message>
      <source>Put a picture of your own on the backs of the cards</source>
      <translation>Põe uma imagem sua no verso das cartas</translation>
    </message>
    <message>
      <source>&amp;Tables</source>
      <extracomment>A tab: what the cards lie on.</extracomment>
      <translation>&amp;Mesas</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <source>Play on a picture of your own</source>
      <translation>Usa uma imagem sua como mesa</translation>
    </message>
    <message>
      <source>&amp;Winning</source>
      <extracomment>A tab: how a win is celebrated.</extracomment>
      <translation>Vi&amp;tória</translation>
    </message>
    <message>
      <source>Celebration of a win</source>
      <translation>Comemoração da vitória</translation>
    </message>
    <message>
      <source>A win is not celebrated while Animation is Off in the View menu.</source>
      <translation>As vitórias não são comemoradas enquanto a animação estiver desligada no menu Exibir.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Prévia</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Som</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>Vo&amp;lume:</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volume</translation>
    </message>
  </context>
  <context>
    <name>Awards</name>
    <message>
      <source>First Win</source>
      <extracomment>The name of an award, and what earns it. A name may be translated freely.</extracomment>
      <translation>Primeira vitória</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Vença uma partida.</translation>
    </message>
    <message>
      <source>Regular</source>
      <translation>De casa</translation>
    </message>
    <message>
      <source>Win 50 games.</source>
      <translation>Vença 50 partidas.</translation>
    </message>
    <message>
      <source>Veteran</source>
      <translation>Velha guarda</translation>
    </message>
    <message>
      <source>Win 500 games.</source>
      <translation>Vença 500 partidas.</translation>
    </message>
    <message>
      <source>Hat Trick</source>
      <translation>Trinca</translation>
    </message>
    <message>
      <source>Win three deals of one game in a row.</source>
      <translation>Vença três partidas seguidas do mesmo jogo.</translation>
    </message>
    <message>
      <source>Unstoppable</source>
      <translation>Imbatível</translation>
    </message>
    <message>
      <source>Win ten deals of one game in a row.</source>
      <translation>Vença dez partidas seguidas do mesmo jogo.</translation>
    </message>
    <message>
      <source>On Your Own</source>
      <translation>Por conta própria</translation>
    </message>
    <message>
      <source>Win without Undo or the coach.</source>
      <translation>Vença sem desfazer e sem o treinador.</translation>
    </message>
    <message>
      <source>Second Wind</source>
      <translation>Volta por cima</translation>
    </message>
    <message>
      <source>Win the deal that you have just lost.</source>
      <translation>Vença a partida que você acabou de perder.</translation>
    </message>
    <message>
      <source>Explorer</source>
      <translation>Novos horizontes</translation>
    </message>
    <message>
      <source>Win ten different games.</source>
      <translation>Vença em dez jogos diferentes.</translation>
    </message>
    <message>
      <source>Family Album</source>
      <translation>Álbum de família</translation>
    </message>
    <message>
      <source>Win a game of every family.</source>
      <translation>Vença em um jogo de cada família.</translation>
    </message>
    <message>
      <source>Grand Tour</source>
      <translation>Volta ao mundo</translation>
    </message>
    <message>
      <source>Win 34 different games.</source>
      <translation>Vença em 34 jogos diferentes.</translation>
    </message>
    <message>
      <source>Prospector</source>
      <translation>Pepita de ouro</translation>
    </message>
    <message>
      <source>Win Klondike with Draw 3 ten times.</source>
      <translation>Vença dez vezes no Klondike com Comprar 3.</translation>
    </message>
    <message>
      <source>Gold Rush</source>
      <translation>Corrida do ouro</translation>
    </message>
    <message>
      <source>Win Klondike in under three minutes.</source>
      <translation>Vença no Klondike em menos de três minutos.</translation>
    </message>
    <message>
      <source>Beat the House</source>
      <translation>Quebrar a banca</translation>
    </message>
    <message>
      <source>End a Vegas deal with a profit.</source>
      <translation>Termine uma partida Vegas com lucro.</translation>
    </message>
    <message>
      <source>Casino Regular</source>
      <translation>Noites de cassino</translation>
    </message>
    <message>
      <source>Win Canfield five times.</source>
      <translation>Vença cinco vezes no Canfield.</translation>
    </message>
    <message>
      <source>Clear Head</source>
      <translation>Cabeça fria</translation>
    </message>
    <message>
      <source>Win FreeCell ten times without Undo or the coach.</source>
      <translation>Vença dez vezes no FreeCell sem desfazer e sem o treinador.</translation>
    </message>
    <message>
      <source>Web Spinner</source>
      <translation>Teia de aranha</translation>
    </message>
    <message>
      <source>Win Spider with two suits or more.</source>
      <translation>Vença no Spider com dois naipes ou mais.</translation>
    </message>
    <message>
      <source>Black Widow</source>
      <translation>Viúva-negra</translation>
    </message>
    <message>
      <source>Win Spider with four suits.</source>
      <translation>Vença no Spider com quatro naipes.</translation>
    </message>
    <message>
      <source>Eagle</source>
      <translation>Eagle</translation>
    </message>
    <message>
      <source>Clear a hole of Golf with three cards to spare.</source>
      <translation>Limpe a mesa em um buraco do Golfe com três cartas de sobra.</translation>
    </message>
    <message>
      <source>Open Sesame</source>
      <translation>Abre-te, sésamo</translation>
    </message>
    <message>
      <source>Win Forty Thieves.</source>
      <translation>Vença no Quarenta Ladrões.</translation>
    </message>
    <message>
      <source>Student</source>
      <translation>Estudante</translation>
    </message>
    <message>
      <source>Review a finished game.</source>
      <translation>Analise uma partida terminada.</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>Impecável</translation>
    </message>
    <message>
      <source>Get a review with no mistake, and an accuracy of 80 or more.</source>
      <translation>Consiga uma análise sem erros e com precisão de 80 ou mais.</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>Quebra-cabeça</translation>
    </message>
    <message>
      <source>Solve the puzzles of ten days.</source>
      <translation>Resolva os exercícios de dez dias.</translation>
    </message>
    <message>
      <source>Early Bird</source>
      <translation>Quem cedo madruga</translation>
    </message>
    <message>
      <source>Win a Daily Deal.</source>
      <translation>Vença uma Partida do Dia.</translation>
    </message>
    <message>
      <source>Clean Sweep</source>
      <translation>Barba e cabelo</translation>
    </message>
    <message>
      <source>Win all six deals of a day.</source>
      <translation>Vença as seis partidas de um dia.</translation>
    </message>
    <message>
      <source>Triple Crown</source>
      <translation>Tríplice coroa</translation>
    </message>
    <message>
      <source>Meet all three goals of a day.</source>
      <translation>Cumpra as três metas de um dia.</translation>
    </message>
    <message>
      <source>Goal Getter</source>
      <translation>Na mosca</translation>
    </message>
    <message>
      <source>Meet 25 goals.</source>
      <translation>Cumpra 25 metas.</translation>
    </message>
    <message>
      <source>Full Week</source>
      <translation>Semana cheia</translation>
    </message>
    <message>
      <source>Win seven days in a row.</source>
      <translation>Ganhe sete dias seguidos.</translation>
    </message>
    <message>
      <source>Golden Month</source>
      <translation>Mês de ouro</translation>
    </message>
    <message>
      <source>Earn a month's gold medal.</source>
      <translation>Conquiste a medalha de ouro de um mês.</translation>
    </message>
    <message>
      <source>Detective</source>
      <translation>Detetive</translation>
    </message>
    <message>
      <source>Solve a Monthly Mystery.</source>
      <translation>Resolva um Mistério do Mês.</translation>
    </message>
    <message>
      <source>Second Envelope</source>
      <translation>Segundo envelope</translation>
    </message>
    <message>
      <source>Solve an Extra Mystery.</source>
      <translation>Resolva um Mistério Extra.</translation>
    </message>
  </context>
  <context>
    <name>AwardsDialog</name>
    <message>
      <source>You have earned {earned} of {count}. Past games count too.</source>
      <translation>Você tem {earned} de {count}. As partidas anteriores também contam.</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Conquistas</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Lendo...</translation>
    </message>
    <message>
      <source>The awards that you earn are shown on your Report Card.</source>
      <translation>Suas conquistas aparecem no seu Boletim.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fechar</translation>
    </message>
  </context>
  <context>
    <name>Card backs</name>
    <message>
      <source>Blue lattice</source>
      <translation>Trama azul</translation>
    </message>
    <message>
      <source>Red lattice</source>
      <translation>Trama rubra</translation>
    </message>
    <message>
      <source>Sunburst</source>
      <translation>Raios de sol</translation>
    </message>
    <message>
      <source>Waves</source>
      <translation>Ondas</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Coruja</translation>
    </message>
    <message>
      <source>Garden</source>
      <translation>Jardim</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>Noite</translation>
    </message>
    <message>
      <source>Deco</source>
      <extracomment>Art deco.</extracomment>
      <translation>Art déco</translation>
    </message>
  </context>
  <context>
    <name>Card faces</name>
    <message>
      <source>Classic</source>
      <translation>Clássico</translation>
    </message>
    <message>
      <source>Modern</source>
      <translation>Moderno</translation>
    </message>
  </context>
  <context>
    <name>Cards</name>
    <message>
      <source>other {card}</source>
      <extracomment>The twin of a card just named: "the other ten of spades". Pass each form on to {card}.</extracomment>
      <translation>{card:outro}|def={card:outro}</translation>
    </message>
    <message>
      <source>ace</source>
      <extracomment>The ranks, as in "ace of spades". Give each the forms that your sentences need.</extracomment>
      <translation>ás|def=o ás|outro=o outro ás</translation>
    </message>
    <message>
      <source>two</source>
      <translation>dois|def=o dois|outro=o outro dois</translation>
    </message>
    <message>
      <source>three</source>
      <translation>três|def=o três|outro=o outro três</translation>
    </message>
    <message>
      <source>four</source>
      <translation>quatro|def=o quatro|outro=o outro quatro</translation>
    </message>
    <message>
      <source>five</source>
      <translation>cinco|def=o cinco|outro=o outro cinco</translation>
    </message>
    <message>
      <source>six</source>
      <translation>seis|def=o seis|outro=o outro seis</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>sete|def=o sete|outro=o outro sete</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>oito|def=o oito|outro=o outro oito</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>nove|def=o nove|outro=o outro nove</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>dez|def=o dez|outro=o outro dez</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>valete|def=o valete|outro=o outro valete</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>dama|def=a dama|outro=a outra dama</translation>
    </message>
    <message>
      <source>king</source>
      <translation>rei|def=o rei|outro=o outro rei</translation>
    </message>
    <message>
      <source>clubs</source>
      <extracomment>The suits, as they stand in the name of a card.</extracomment>
      <translation>paus</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>ouros</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>copas</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>espadas</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <extracomment>A card, with no article. Sentences pick its forms as {card:form}. {rank} is such as "queen". {suit} is such as "hearts".</extracomment>
      <translation>{rank} de {suit}|def={rank:def} de {suit}|outro={rank:outro} de {suit}</translation>
    </message>
  </context>
  <context>
    <name>Celebrations</name>
    <message>
      <source>Bouncing cards</source>
      <translation>Cartas quicando</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>Fogos de artifício</translation>
    </message>
    <message>
      <source>Dancing cards</source>
      <translation>Cartas dançando</translation>
    </message>
    <message>
      <source>Confetti</source>
      <translation>Confete</translation>
    </message>
    <message>
      <source>Surprise me</source>
      <extracomment>Any of the celebrations, by chance.</extracomment>
      <translation>Surpresa</translation>
    </message>
  </context>
  <context>
    <name>Certificate</name>
    <message>
      <source>has the first win still to come</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>ainda espera pela primeira vitória</translation>
    </message>
    <message numerus="yes">
      <source>has won %n game(s) of solitaire</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>
        <numerusform>venceu %n partida de paciência</numerusform>
        <numerusform>venceu %n partidas de paciência</numerusform>
      </translation>
    </message>
    <message>
      <source>A trophy for every day of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Um troféu por todos os dias de {month}</translation>
    </message>
    <message>
      <source>Issued by SolonQt on {date}</source>
      <extracomment>{date} is a date.</extracomment>
      <translation>Emitido pelo SolonQt em {date}</translation>
    </message>
    <message>
      <source>Report Card</source>
      <translation>Boletim</translation>
    </message>
    <message numerus="yes">
      <source>win(s)</source>
      <extracomment>On a seal, under the number of games won.</extracomment>
      <translation>
        <numerusform>vitória</numerusform>
        <numerusform>vitórias</numerusform>
      </translation>
    </message>
    <message>
      <source>SOLONQT SOLITAIRE</source>
      <translation>PACIÊNCIA SOLONQT</translation>
    </message>
    <message>
      <source>This is to certify that</source>
      <extracomment>The player's name follows on its own line, and then "has won 3 games of solitaire".</extracomment>
      <translation>Certificamos que</translation>
    </message>
    <message>
      <source>AWARDS</source>
      <translation>CONQUISTAS</translation>
    </message>
    <message>
      <source>WINS</source>
      <translation>VITÓRIAS</translation>
    </message>
    <message numerus="yes">
      <source>%n other game(s)</source>
      <extracomment>The last row of a table of games, with the wins of those that do not fit.</extracomment>
      <translation>
        <numerusform>Mais %n jogo</numerusform>
        <numerusform>Mais %n jogos</numerusform>
      </translation>
    </message>
    <message>
      <source>Won</source>
      <extracomment>Narrow columns of numbers. "No help" counts the wins without help.</extracomment>
      <translation>Total</translation>
    </message>
    <message>
      <source>No help</source>
      <translation>Sem ajuda</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Melhor tempo</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Menos jogadas</translation>
    </message>
    <message numerus="yes">
      <source>Latest of %n secret word(s)</source>
      <translation>
        <numerusform>%n palavra secreta</numerusform>
        <numerusform>As mais recentes de %n palavras secretas</numerusform>
      </translation>
    </message>
    <message>
      <source>SECRET WORDS</source>
      <translation>PALAVRAS SECRETAS</translation>
    </message>
    <message>
      <source>Every win reveals a word to be written here.</source>
      <translation>Cada vitória revela uma palavra, que será escrita aqui.</translation>
    </message>
    <message>
      <source>DAILY CHALLENGES</source>
      <translation>DESAFIOS DIÁRIOS</translation>
    </message>
    <message>
      <source>Win ten days of a month for a medal.</source>
      <translation>Ganhe dez dias de um mês para levar uma medalha.</translation>
    </message>
    <message numerus="yes">
      <source>and %n more</source>
      <extracomment>Medals and trophies that do not fit.</extracomment>
      <translation>
        <numerusform>e mais %n</numerusform>
        <numerusform>e mais %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Days won: {days}, streak: {streak}, best streak: {best}</source>
      <translation>Dias ganhos: {days}, série: {streak}, melhor série: {best}</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Página {page} de {pages}</translation>
    </message>
    <message>
      <source>Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Mistério de {month}</translation>
    </message>
    <message>
      <source>Extra Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Mistério Extra de {month}</translation>
    </message>
  </context>
  <context>
    <name>ChanceGraph</name>
    <message>
      <source>Chances, move by move</source>
      <translation>Chances, jogada a jogada</translation>
    </message>
  </context>
  <context>
    <name>Coach</name>
    <message>
      <source>{title}: {text}</source>
      <extracomment>A heading and what follows it, such as "Better move: Draw twice." {text} is text that is quoted or shown as it is.</extracomment>
      <translation>{title}: {text}</translation>
    </message>
    <message>
      <source>Habit</source>
      <extracomment>A heading over a rule of thumb that a mistake broke, such as "Keep cells free".</extracomment>
      <translation>Bom hábito</translation>
    </message>
    <message>
      <source>{move} ({count} times)</source>
      <extracomment>A move that is made several times in a row, such as "draw (3 times)". {count} is 2 or more. {move} is a move.</extracomment>
      <translation>{move} ({count} vezes)</translation>
    </message>
    <message>
      <source>The coach ran into an error, and has no answer. The details are in errors.log.</source>
      <translation>O treinador encontrou um erro e não tem resposta. Os detalhes estão em errors.log.</translation>
    </message>
    <message>
      <source>The coach does not know: this position is too hard to decide.</source>
      <translation>O treinador não sabe: esta posição é difícil demais de avaliar.</translation>
    </message>
  </context>
  <context>
    <name>Coach pane</name>
    <message>
      <source>That would lose the game.</source>
      <translation>Isso poria a partida a perder.</translation>
    </message>
    <message>
      <source>The game can still be won after that.</source>
      <translation>Depois disso, ainda é possível vencer.</translation>
    </message>
    <message>
      <source>That gains nothing by itself.</source>
      <translation>Por si só, isso não traz ganho.</translation>
    </message>
    <message>
      <source>The game is won.</source>
      <translation>A partida está ganha.</translation>
    </message>
    <message>
      <source>The coach finds nothing that could still win.</source>
      <translation>O treinador não vê nada que ainda possa levar à vitória.</translation>
    </message>
    <message>
      <source>With the best play, this game is won.</source>
      <translation>Com as melhores jogadas, esta partida está ganha.</translation>
    </message>
    <message>
      <source>This move looks best.</source>
      <translation>Esta jogada parece a melhor.</translation>
    </message>
    <message>
      <source>These moves look best, in this order.</source>
      <translation>Estas jogadas parecem as melhores, nesta ordem.</translation>
    </message>
    <message>
      <source>The chance of winning is about {percent}%.</source>
      <translation>A chance de vitória é de cerca de {percent}%.</translation>
    </message>
  </context>
  <context>
    <name>CoachMenu</name>
    <message>
      <source>Show a good move, and why</source>
      <translation>Mostra uma boa jogada, e o motivo</translation>
    </message>
    <message>
      <source>Ask the coach whether this position can be won</source>
      <translation>Pergunta ao treinador se esta posição tem solução</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees only what you have seen</source>
      <translation>Mostra uma boa jogada, e o motivo, segundo o treinador que só vê o que você viu</translation>
    </message>
    <message>
      <source>Sees only what you have seen</source>
      <extracomment>A heading in the Coach menu, over the commands of the fair coach.</extracomment>
      <translation>Só vê o que você viu</translation>
    </message>
    <message>
      <source>Sees every card, even face down</source>
      <extracomment>A heading in the Coach menu, over the commands of the all-seeing coach.</extracomment>
      <translation>Vê todas as cartas, até as ocultas</translation>
    </message>
  </context>
  <context>
    <name>CoachPane</name>
    <message>
      <source>The coach is thinking...</source>
      <translation>O treinador está pensando...</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>A partida está pausada.</translation>
    </message>
    <message>
      <source>Fair Coach</source>
      <extracomment>The coach who looks at no hidden card.</extracomment>
      <translation>Treinador honesto</translation>
    </message>
    <message>
      <source>Point at a move to see it, or double-click to play it. This coach sees only the cards that you have seen.</source>
      <translation>Aponte para uma jogada para vê-la, ou clique duas vezes para fazê-la. Este treinador só vê as cartas que você viu.</translation>
    </message>
  </context>
  <context>
    <name>CoachVoice</name>
    <message>
      <source>Let the coach play this game out? It will not be your win.</source>
      <translation>Deixar o treinador terminar esta partida? A vitória não será sua.</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Continuar jogando</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>O treinador está pensando...</translation>
    </message>
    <message>
      <source>The coach is playing. Press any key or click to stop.</source>
      <translation>O treinador está jogando. Pressione uma tecla ou clique para parar.</translation>
    </message>
    <message>
      <source>Habit:
{habit}</source>
      <extracomment>A button on a hint, which opens the manual. {habit} is a title: "Build in suit".</extracomment>
      <translation>Bom hábito:
{habit}</translation>
    </message>
    <message>
      <source>Habit: {habit}. {key} shows an example.</source>
      <extracomment>Spoken after a hint. {key} is "Shift+F1".</extracomment>
      <translation>Bom hábito: {habit}. {key} mostra um exemplo.</translation>
    </message>
    <message>
      <source>Keys: {keys}.</source>
      <extracomment>Spoken after a hint. {keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Teclas: {keys}.</translation>
    </message>
    <message>
      <source>Yes, this game can still be won.</source>
      <translation>Sim, ainda é possível vencer esta partida.</translation>
    </message>
    <message>
      <source>No, this game can no longer be won.</source>
      <translation>Não, já não é possível vencer esta partida.</translation>
    </message>
    <message>
      <source>This deal could never be won.</source>
      <translation>Esta partida nunca teve solução.</translation>
    </message>
    <message>
      <source>Back at move {number}, the last position proved winnable.</source>
      <translation>De volta à jogada {number}, a última posição com solução comprovada.</translation>
    </message>
    <message>
      <source>The coach could not prove any earlier position winnable.</source>
      <translation>O treinador não conseguiu provar que alguma posição anterior tem solução.</translation>
    </message>
  </context>
  <context>
    <name>Columns</name>
    <message>
      <source>Mystery</source>
      <translation>Mistério</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jogo</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Data</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regras</translation>
    </message>
    <message>
      <source>Deal</source>
      <extracomment>The deal's number.</extracomment>
      <translation>Partida</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jogadas</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Pontos</translation>
    </message>
    <message>
      <source>Secret Word</source>
      <translation>Palavra secreta</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Help</source>
      <extracomment>A column that says whether Undo or the coach helped. Not the Help menu.</extracomment>
      <translation>Ajuda</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <extracomment>{month} is the month's name as it stands alone.</extracomment>
      <translation>{month} de {year}</translation>
    </message>
    <message>
      <source>All rules</source>
      <translation>Todas as regras</translation>
    </message>
    <message>
      <source>Finished by coach</source>
      <translation>Concluída pelo treinador</translation>
    </message>
    <message>
      <source>Played</source>
      <extracomment>The result of a hole of Golf that was not cleared.</extracomment>
      <translation>Disputada</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Derrota</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Vitória</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Treinador</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>The aid that was used: a noun.</extracomment>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Undo, coach</source>
      <translation>Desfazer, treinador</translation>
    </message>
  </context>
  <context>
    <name>DeadEndBar</name>
    <message>
      <source>No moves are left.</source>
      <translation>Não há mais jogadas.</translation>
    </message>
    <message>
      <source>This game can no longer be won.</source>
      <translation>Não é mais possível vencer esta partida.</translation>
    </message>
    <message>
      <source>Par is {par}.</source>
      <translation>O par é {par}.</translation>
    </message>
    <message>
      <source>Finish Round</source>
      <translation>Encerrar rodada</translation>
    </message>
    <message>
      <source>Next Hole</source>
      <translation>Próximo buraco</translation>
    </message>
    <message>
      <source>U undoes, F7 rewinds, Ctrl+R restarts, F2 deals.</source>
      <translation>U desfaz, F7 retrocede, Ctrl+R reinicia, F2 dá novas cartas.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Desfaz a última jogada</translation>
    </message>
    <message>
      <source>Rewind</source>
      <extracomment>A button.</extracomment>
      <translation>Retroceder</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Volta à última posição em que é possível vencer</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analisar</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Repassa esta partida com o treinador</translation>
    </message>
    <message>
      <source>Replay</source>
      <extracomment>A button: start this deal again.</extracomment>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Recomeça a partida com as mesmas cartas</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Nova partida</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Distribui novas cartas, com as mesmas opções</translation>
    </message>
  </context>
  <context>
    <name>DealTile</name>
    <message>
      <source>Daily Deal</source>
      <translation>Partida do Dia</translation>
    </message>
  </context>
  <context>
    <name>Decks</name>
    <message>
      <source>Pictures</source>
      <translation>Imagens</translation>
    </message>
    <message>
      <source>Any file of a deck</source>
      <translation>Qualquer arquivo de um baralho</translation>
    </message>
    <message>
      <source>{file} is no longer there.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} não existe mais.</translation>
    </message>
    <message>
      <source>{file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Não foi possível ler {file} ({reason}).</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not a picture.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>O arquivo {file} está danificado ou não é uma imagem.</translation>
    </message>
    <message>
      <source>{file} holds more than {limit} MB.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} tem mais de {limit} MB.</translation>
    </message>
    <message>
      <source>{file} has more than {limit} million pixels.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} tem mais de {limit} milhões de pixels.</translation>
    </message>
    <message>
      <source>{file} takes more than {limit} seconds to draw.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>O arquivo {file} leva mais de {limit} segundos para ser desenhado.</translation>
    </message>
    <message>
      <source>No cards were found in {file}. Pictures of cards need names such as ace_of_spades.png or AS.png.</source>
      <extracomment>The two file names stay as they are. {file} is a file's name.</extracomment>
      <translation>Nenhuma carta foi encontrada em {file}. As imagens das cartas precisam ter nomes como ace_of_spades.png ou AS.png.</translation>
    </message>
    <message>
      <source>{file} is not a deck of the usual 52 cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} não é um baralho comum de 52 cartas.</translation>
    </message>
    <message>
      <source>Missing from this deck: {cards}.</source>
      <extracomment>The cards are a list, such as "ace of spades, two of clubs". {cards} is a list of cards.</extracomment>
      <translation>Faltam cartas neste baralho: {cards}.</translation>
    </message>
    <message>
      <source>This deck has only {count} of the 52 cards.</source>
      <translation>Este baralho só tem {count} das 52 cartas.</translation>
    </message>
    <message>
      <source>This deck does not draw properly: the {card} is broken.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Este baralho não é desenhado corretamente: {card:def} está com defeito.</translation>
    </message>
    <message>
      <source>In this deck the {card} and the {other} look the same.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Neste baralho, {card:def} e {other:def} parecem iguais.</translation>
    </message>
    <message>
      <source>SolonQt cannot save in {file} ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>O SolonQt não consegue salvar em {file} ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>Ending</name>
    <message>
      <source>Play on? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Continuar? (Y = sim, N = não)</translation>
    </message>
    <message>
      <source>Next challenge? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Próximo desafio? (Y = sim, N = não)</translation>
    </message>
  </context>
  <context>
    <name>FaultReporter</name>
    <message>
      <source>SolonQt ran into an unexpected error.</source>
      <translation>O SolonQt encontrou um erro inesperado.</translation>
    </message>
    <message>
      <source>Your game has been saved, and you can play on.</source>
      <translation>Sua partida foi salva, e você pode continuar jogando.</translation>
    </message>
    <message>
      <source>The details are in the file {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Os detalhes estão no arquivo {file}.</translation>
    </message>
  </context>
  <context>
    <name>Figures</name>
    <message>
      <source>{number}%</source>
      <extracomment>A percentage. Put the sign, and any space, where your language has them.</extracomment>
      <translation>{number}%</translation>
    </message>
    <message>
      <source>${number}</source>
      <extracomment>A sum in dollars. Put the sign, and any space, where your language has them.</extracomment>
      <translation>${number}</translation>
    </message>
  </context>
  <context>
    <name>Folder</name>
    <message>
      <source>Another SolonQt window has been saving in {folder}. You can play on here, but nothing from this window is saved.</source>
      <extracomment>{folder} is a folder's name.</extracomment>
      <translation>Outra janela do SolonQt tem salvado dados em {folder}. Você pode continuar jogando aqui, mas nada desta janela será salvo.</translation>
    </message>
    <message>
      <source>The file {file} was damaged. It has been set aside as {copy}.</source>
      <extracomment>{file} is a file's name. {copy} is a file's name.</extracomment>
      <translation>O arquivo {file} estava danificado. Ele foi guardado como {copy}.</translation>
    </message>
    <message>
      <source>The file {file} is damaged. It has been left as it is.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>O arquivo {file} está danificado. Ele foi deixado como está.</translation>
    </message>
    <message>
      <source>The file {file} is from a newer version of SolonQt and is left untouched.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>O arquivo {file} é de uma versão mais nova do SolonQt e não será alterado.</translation>
    </message>
    <message>
      <source>You can play, but nothing is saved until you upgrade.</source>
      <translation>Você pode jogar, mas nada será salvo até que atualize o programa.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}) and is left untouched.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Não foi possível ler o arquivo {file} ({reason}), e ele não será alterado.</translation>
    </message>
    <message>
      <source>SolonQt cannot save {file} ({reason}). The disk may be full or the folder read-only. You can play on, and saving resumes as soon as it is possible.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>O SolonQt não consegue salvar {file} ({reason}). Talvez o disco esteja cheio ou a pasta seja somente leitura. Você pode continuar jogando, e o jogo voltará a salvar assim que possível.</translation>
    </message>
  </context>
  <context>
    <name>Game notes</name>
    <message>
      <source>Turn up every face-down card that you can before you deal a row, since the row covers every column.</source>
      <translation>Revele todas as cartas ocultas que puder antes de distribuir uma fileira, pois ela cobre todas as colunas.</translation>
    </message>
    <message>
      <source>Send cards to the foundations before you deal a row, or the row will bury them.</source>
      <translation>Leve cartas para as fundações antes de distribuir uma fileira, ou elas ficarão enterradas.</translation>
    </message>
    <message>
      <source>Give an empty column to a high card, which leaves room to build a long run on it.</source>
      <translation>Ocupe uma coluna vazia com uma carta alta: assim dá para montar uma longa sequência sobre ela.</translation>
    </message>
    <message>
      <source>You need not send a card up as soon as it fits. While it stays in its column, it can hold a lower card.</source>
      <translation>Não é preciso subir uma carta assim que ela se encaixa. Enquanto fica na coluna, ela pode receber uma carta mais baixa.</translation>
    </message>
    <message>
      <source>Do not mind moving a group that is out of order. The cards in it stay free to move, and many good moves are of this kind.</source>
      <translation>Não tenha receio de mover um grupo fora de ordem. As cartas dele continuam livres para se mover, e muitas boas jogadas são assim.</translation>
    </message>
    <message>
      <source>An empty column helps only a king. Before you clear one, find the king that will go there.</source>
      <translation>Uma coluna vazia só serve para um rei. Antes de esvaziá-la, encontre o rei que irá para lá.</translation>
    </message>
    <message>
      <source>There is only one card that a card can be built on. To move a card, find that one, and work out how to uncover it.</source>
      <translation>Cada carta só pode ir sobre uma única outra. Para movê-la, encontre essa outra e veja como liberá-la.</translation>
    </message>
    <message>
      <source>When a card has two places to go, choose the one of its own suit. Only such a run can move again as one.</source>
      <translation>Quando uma carta pode ir para dois lugares, escolha o do mesmo naipe. Só uma sequência assim pode voltar a se mover inteira.</translation>
    </message>
    <message>
      <source>Use an empty column to park a card while you sort those that were under it, and then empty it again.</source>
      <translation>Use uma coluna vazia para guardar uma carta enquanto arruma as que estavam embaixo dela e, depois, esvazie-a de novo.</translation>
    </message>
    <message>
      <source>Keep the three cards of the stock until you have turned up all that you can without them.</source>
      <translation>Guarde as três cartas do monte até ter revelado tudo o que puder sem elas.</translation>
    </message>
    <message>
      <source>When the waste's card fits on a column, it is usually right to play it. The next draw would bury it.</source>
      <translation>Quando a carta do descarte cabe em uma coluna, em geral vale a pena jogá-la. A próxima compra a deixaria enterrada.</translation>
    </message>
    <message>
      <source>Work to empty a column. Cards move one at a time, so you need empty columns to shift a run.</source>
      <translation>Procure esvaziar uma coluna. As cartas se movem uma de cada vez, então você precisa de colunas vazias para mudar uma sequência de lugar.</translation>
    </message>
    <message>
      <source>Use an empty column to dig back into the waste: move its top card there, and play the one beneath.</source>
      <translation>Use uma coluna vazia para recuperar cartas do descarte: leve a de cima para lá e jogue a de baixo.</translation>
    </message>
    <message>
      <source>Before you put a card in a cell, see how it will come out. Only one card in the pack can hold it.</source>
      <translation>Antes de pôr uma carta em uma célula, veja como ela vai sair. Só uma carta do baralho pode recebê-la.</translation>
    </message>
    <message>
      <source>Send each card up as soon as it fits. The only card that it could hold is on the foundation already.</source>
      <translation>Suba cada carta assim que ela se encaixar. A única carta que ela poderia receber já está na fundação.</translation>
    </message>
    <message>
      <source>Think twice before you put a king in a cell. It stays there until a column is empty or its suit is finished.</source>
      <translation>Pense duas vezes antes de pôr um rei em uma célula. Ele fica lá até uma coluna se esvaziar ou seu naipe se completar.</translation>
    </message>
    <message>
      <source>Use the cells freely. In a game that goes well, more than half of them are often full.</source>
      <translation>Use as células à vontade. Em uma partida que vai bem, é comum mais da metade delas estar ocupada.</translation>
    </message>
    <message>
      <source>Klondike with twice the cards and two more columns. A game is long, and every card has a twin that gives you a second chance.</source>
      <translation>Um Klondike com o dobro de cartas e duas colunas a mais. A partida é longa, e cada carta tem uma gêmea que dá a você uma segunda chance.</translation>
    </message>
    <message>
      <source>Go through the stock before you commit yourself. You may do so as often as you like, and it comes round in the same order.</source>
      <translation>Percorra o monte antes de se decidir. Você pode fazer isso quantas vezes quiser, e ele volta sempre na mesma ordem.</translation>
    </message>
    <message>
      <source>You need not play every waste card that fits. Take those that help to turn up a face-down card.</source>
      <translation>Não é preciso jogar toda carta do descarte que se encaixe. Use as que ajudam a revelar uma carta oculta.</translation>
    </message>
    <message>
      <source>The columns are built as in Klondike, but there is no waste. The stock deals a card onto every column, right on top of your work.</source>
      <translation>As colunas são montadas como no Klondike, mas não há descarte. O monte distribui uma carta em cada coluna, bem em cima do que você arrumou.</translation>
    </message>
    <message>
      <source>A long game with two packs. Ten rows are dealt over your columns, one after another, and you tidy up between them.</source>
      <translation>Um jogo longo, com dois baralhos. Dez fileiras são distribuídas sobre as colunas, uma após a outra, e você arruma as cartas nos intervalos.</translation>
    </message>
    <message>
      <source>It looks like Klondike with the whole pack on the table. There is no stock, but any face-up card can move, however deep it lies.</source>
      <translation>Parece um Klondike com o baralho todo na mesa. Não há monte, mas qualquer carta aberta pode se mover, por mais enterrada que esteja.</translation>
    </message>
    <message>
      <source>Turning up the face-down cards is what wins. Start from a card that lies on one, and work out how to uncover a place for it.</source>
      <translation>O que vence o jogo é revelar as cartas ocultas. Comece por uma carta que cubra uma delas e veja como liberar um lugar para ela.</translation>
    </message>
    <message>
      <source>Yukon, but built in suit, which makes it far harder. Most deals cannot be won, so ask for a winnable one.</source>
      <translation>Um Yukon montado por naipe, o que o torna bem mais difícil. A maioria das partidas não tem solução, então peça uma que tenha.</translation>
    </message>
    <message>
      <source>Groups of cards move freely and are built in suit. When you are stuck, the cards are gathered and dealt again without a shuffle.</source>
      <translation>Os grupos de cartas se movem livremente e são montados por naipe. Quando o jogo trava, as cartas são recolhidas e redistribuídas sem embaralhar.</translation>
    </message>
    <message>
      <source>Expect to use both redeals. Even a well played game is seldom won before the last.</source>
      <translation>Conte com as duas redistribuições. Mesmo jogando bem, é raro vencer antes da última.</translation>
    </message>
    <message>
      <source>Send up what you can before a redeal, which turns many of the other cards face down again.</source>
      <translation>Suba o que puder antes de redistribuir, pois muitas das outras cartas voltam a ficar viradas para baixo.</translation>
    </message>
    <message>
      <source>A short Spider, with one pack and all four suits. Seven columns leave little room, so it is harder than it looks.</source>
      <translation>Um Spider curto, com um baralho e os quatro naipes. Sete colunas deixam pouco espaço, por isso é mais difícil do que parece.</translation>
    </message>
    <message>
      <source>Nearly the whole pack lies in seven tangled columns. You pull cards out from any depth, until each suit runs from king to ace.</source>
      <translation>Quase todo o baralho fica em sete colunas emaranhadas. Você puxa cartas de qualquer profundidade, até cada naipe ir do rei ao ás.</translation>
    </message>
    <message>
      <source>Scorpion with one change: any card may go to an empty column. That loosens most of the knots.</source>
      <translation>Um Escorpião com uma só mudança: qualquer carta pode ir para uma coluna vazia. Isso desfaz a maioria dos nós.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any group, so it can uncover whichever card you need.</source>
      <translation>Esvazie logo uma coluna. Ela aceita qualquer grupo e, assim, permite liberar a carta de que você precisar.</translation>
    </message>
    <message>
      <source>Spider as a puzzle. Every card is face up and there is no stock, so nothing is left to luck once the cards are dealt.</source>
      <translation>O Spider como quebra-cabeça. Todas as cartas ficam abertas e não há monte, então nada depende da sorte depois da distribuição.</translation>
    </message>
    <message>
      <source>Begin by emptying a column. The short ones on the right are the easiest.</source>
      <translation>Comece esvaziando uma coluna. As curtas, à direita, são as mais fáceis.</translation>
    </message>
    <message>
      <source>Forty cards lie face up, and you have one pass through the other 64. It is a slow, hard game, and a win is something to be proud of.</source>
      <translation>Quarenta cartas ficam abertas, e você tem uma só passada pelas outras 64. É um jogo lento e difícil, e vencer é motivo de orgulho.</translation>
    </message>
    <message>
      <source>Forty Thieves with two columns fewer and one pass more. What you cannot place the first time comes round again.</source>
      <translation>Quarenta Ladrões com duas colunas a menos e uma passada a mais. O que você não encaixar da primeira vez aparece de novo.</translation>
    </message>
    <message>
      <source>The second pass comes in the same order as the first, so notice where the low cards lie.</source>
      <translation>A segunda passada vem na mesma ordem da primeira, então repare onde estão as cartas baixas.</translation>
    </message>
    <message>
      <source>Forty Thieves, but a run moves as one. That small change makes it a good way into the family.</source>
      <translation>Como Quarenta Ladrões, mas as sequências se movem inteiras. Essa pequena mudança faz dele uma boa porta de entrada para a família.</translation>
    </message>
    <message>
      <source>Build long runs. One empty column is enough to move a whole run off the cards beneath it.</source>
      <translation>Monte sequências longas. Basta uma coluna vazia para tirar uma sequência inteira de cima das outras cartas.</translation>
    </message>
    <message>
      <source>FreeCell's table, with the columns built in suit. Every card is in view, and there are far fewer moves to choose from.</source>
      <translation>A mesa do FreeCell, com as colunas montadas por naipe. Todas as cartas ficam à vista, e há bem menos jogadas para escolher.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any card, and doubles the length of the runs that you can move.</source>
      <translation>Esvazie logo uma coluna. Ela aceita qualquer carta e dobra o tamanho das sequências que você pode mover.</translation>
    </message>
    <message>
      <source>An open game with eight cells, half of them full at the start. With care, nearly every deal can be won.</source>
      <translation>Um jogo aberto com oito células, metade delas ocupada no início. Com cuidado, dá para vencer quase todas as partidas.</translation>
    </message>
    <message>
      <source>Ten short columns, with every card in view. Two of the four cells start full, so the first moves need the most thought.</source>
      <translation>Dez colunas curtas, com todas as cartas à vista. Duas das quatro células começam ocupadas, por isso as primeiras jogadas são as que exigem mais atenção.</translation>
    </message>
    <message>
      <source>The first card dealt sets the rank at which the foundations start, and then lies buried under column 1. Seven cells help you to dig it out.</source>
      <translation>A primeira carta distribuída define o valor inicial das fundações e fica enterrada no fundo da coluna 1. Sete células ajudam você a desenterrá-la.</translation>
    </message>
    <message>
      <source>One suit cannot start until column 1 is dug out. Plan for that, but get on with the other three meanwhile.</source>
      <translation>Um dos naipes só pode começar quando você chegar ao fundo da coluna 1. Planeje isso, mas vá adiantando os outros três.</translation>
    </message>
    <message>
      <source>Build long runs. They move as one even when every cell is full.</source>
      <translation>Monte sequências longas. Elas se movem inteiras mesmo com todas as células ocupadas.</translation>
    </message>
    <message>
      <source>Thirteen short columns, all face up, and no stock. Suits do not matter in the columns, but an empty one can never be used again.</source>
      <translation>Treze colunas curtas, todas abertas, e nenhum monte. O naipe não importa nas colunas, mas a que fica vazia nunca mais pode ser usada.</translation>
    </message>
    <message>
      <source>Move the last card of a column only to its foundation. Anywhere else, you lose a place to build and uncover nothing.</source>
      <translation>Só mova a última carta de uma coluna para a fundação. Em qualquer outro caso, você perde um lugar para montar e não libera nada.</translation>
    </message>
    <message>
      <source>Look for cards that lie over a lower card of their own suit. Each must move to another column before that suit can go on.</source>
      <translation>Procure as cartas que estão sobre outra mais baixa do mesmo naipe. Elas precisam mudar de coluna para esse naipe avançar.</translation>
    </message>
    <message>
      <source>The aces stand in the middle, between two wings of open cards. There are no cells and no stock, so you must make your own room.</source>
      <translation>Os ases ficam no meio, entre duas alas de cartas abertas. Não há células nem monte, então cabe a você abrir espaço.</translation>
    </message>
    <message>
      <source>Empty a column as early as you can, and plan your first moves for that alone.</source>
      <translation>Esvazie uma coluna o quanto antes e planeje as primeiras jogadas só para isso.</translation>
    </message>
    <message>
      <source>You may redeal as often as you like, but the cards keep their order. The skill is in foreseeing which of them will come to the top.</source>
      <translation>Você pode redistribuir quantas vezes quiser, mas as cartas mantêm a ordem. O segredo é prever quais delas ficarão por cima.</translation>
    </message>
    <message>
      <source>Do not wait until you are stuck. A redeal is a move like any other, and is often best while other moves are left.</source>
      <translation>Não espere o jogo travar. Redistribuir é uma jogada como outra qualquer, e muitas vezes é a melhor mesmo quando ainda há outras.</translation>
    </message>
    <message>
      <source>A redeal changes nothing in the columns before the first one that does not hold exactly four cards.</source>
      <translation>A redistribuição não muda nada nas colunas que vêm antes da primeira que não tenha exatamente quatro cartas.</translation>
    </message>
    <message>
      <source>Each card that you send up changes the next redeal. Sometimes it is better to redeal first.</source>
      <translation>Cada carta que você sobe muda a próxima redistribuição. Às vezes é melhor redistribuir antes.</translation>
    </message>
    <message>
      <source>The twelve foundations form a clock face, and you build each one until it shows its hour. It is a gentle game, with every card in view.</source>
      <translation>As doze fundações formam o mostrador de um relógio, e você monta cada uma até ela marcar sua hora. É um jogo tranquilo, com todas as cartas à vista.</translation>
    </message>
    <message>
      <source>Look round the clock first. Each foundation needs only three or four cards, so find where the next one lies.</source>
      <translation>Examine primeiro o relógio. Cada fundação só precisa de três ou quatro cartas, então veja onde está a próxima.</translation>
    </message>
    <message>
      <source>A quick game on four columns, with one rule to learn. It takes a minute or two, and is seldom won.</source>
      <translation>Um jogo rápido em quatro colunas, com uma só regra para aprender. Leva um ou dois minutos, e é raro vencer.</translation>
    </message>
    <message>
      <source>Discard whenever you can, before you deal the next row.</source>
      <translation>Retire todas as cartas que puder antes de distribuir a próxima fileira.</translation>
    </message>
    <message>
      <source>When a column is empty, choose the move to it that uncovers another discard.</source>
      <translation>Quando houver uma coluna vazia, leve para lá a carta cuja saída permita retirar outra.</translation>
    </message>
    <message>
      <source>An ace is never discarded, so the cards under it are trapped until it moves to an empty column.</source>
      <translation>Um ás nunca é retirado, então as cartas embaixo dele ficam presas até ele ir para uma coluna vazia.</translation>
    </message>
    <message>
      <source>One long chain, up and down in rank, must take every card. All are face up and there is no stock, so the whole game can be planned.</source>
      <translation>Uma única longa série, subindo e descendo de valor, precisa levar todas as cartas. Todas ficam abertas e não há monte, então dá para planejar a partida inteira.</translation>
    </message>
    <message>
      <source>Keep going in one direction, round and round through the ranks. Turn back only when you must.</source>
      <translation>Siga em um só sentido, dando voltas e mais voltas pelos valores. Só inverta quando for preciso.</translation>
    </message>
    <message>
      <source>A card can follow only its neighbours in rank. Do not use up the fives and the sevens while a six is still buried.</source>
      <translation>Uma carta só pode vir depois das de valor vizinho. Não gaste os cincos e os setes enquanto houver um seis enterrado.</translation>
    </message>
    <message>
      <source>When two cards would do, take the one that uncovers a card that you will soon need.</source>
      <translation>Quando duas cartas servirem, escolha a que libera uma carta de que você logo vai precisar.</translation>
    </message>
    <message>
      <source>Three rows of eight places are built up in steps of three, until they show nothing but jacks, queens and kings.</source>
      <translation>Três fileiras de oito casas sobem de três em três, até mostrarem apenas valetes, damas e reis.</translation>
    </message>
    <message>
      <source>Clear the wrong cards out of the top three rows. Each empty place there can start a new series.</source>
      <translation>Tire as cartas erradas das três fileiras de cima. Cada casa vazia ali pode começar uma nova série.</translation>
    </message>
    <message>
      <source>Put cards where they belong before you deal, since a deal covers the whole bottom row.</source>
      <translation>Ponha as cartas no lugar certo antes de distribuir, pois a distribuição cobre toda a fileira de baixo.</translation>
    </message>
    <message>
      <source>You cannot park a card in the bottom row while the stock lasts, because an emptied place fills at once.</source>
      <translation>Enquanto houver monte, não dá para guardar uma carta na fileira de baixo, pois a casa que se esvazia é preenchida na hora.</translation>
    </message>
    <message>
      <source>The whole pack lies in four rows, with gaps where the aces were. Each move fills one gap and opens another.</source>
      <translation>O baralho todo fica em quatro fileiras, com lacunas onde estavam os ases. Cada jogada preenche uma lacuna e abre outra.</translation>
    </message>
    <message>
      <source>Avoid moving the card that follows a king. The gap that it leaves takes nothing.</source>
      <translation>Evite mover a carta que vem depois de um rei. A lacuna que ela deixa não aceita nada.</translation>
    </message>
    <message>
      <source>Follow each gap a few moves ahead before you start: which card fills it, and what will that card's place take?</source>
      <translation>Antes de começar, acompanhe cada lacuna por algumas jogadas: que carta a preenche, e qual vai para o lugar dessa carta?</translation>
    </message>
    <message>
      <source>Settle every card that you can before a redeal. Only settled cards keep their places.</source>
      <translation>Fixe todas as cartas que puder antes de redistribuir. Só as cartas fixas continuam no lugar.</translation>
    </message>
  </context>
  <context>
    <name>GameFiles</name>
    <message>
      <source>The file {file} cannot be opened.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Não foi possível abrir o arquivo {file}.</translation>
    </message>
    <message>
      <source>That text is not a playable game.</source>
      <translation>Esse texto não é uma partida que se possa jogar.</translation>
    </message>
    <message>
      <source>Only one game can be opened at a time.</source>
      <translation>Só é possível abrir uma partida de cada vez.</translation>
    </message>
    <message>
      <source>There is no text to read a game from.</source>
      <translation>Não há texto de onde ler uma partida.</translation>
    </message>
    <message>
      <source>The game was opened, but not all of its text was understood:</source>
      <translation>A partida foi aberta, mas nem todo o texto foi entendido:</translation>
    </message>
    <message>
      <source>Games and boards (*.solon *.txt)</source>
      <translation>Partidas e mesas (*.solon *.txt)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
      <source>Open Game</source>
      <translation>Abrir partida</translation>
    </message>
    <message>
      <source>Save Game As</source>
      <translation>Salvar partida como</translation>
    </message>
    <message>
      <source>SolonQt games (*.solon)</source>
      <translation>Partidas do SolonQt (*.solon)</translation>
    </message>
    <message>
      <source>Saved as {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Arquivo salvo como {file}.</translation>
    </message>
    <message>
      <source>The game is on the clipboard, ready to paste.</source>
      <translation>A partida está na área de transferência, pronta para colar.</translation>
    </message>
  </context>
  <context>
    <name>GameFlow</name>
    <message>
      <source>End Hole</source>
      <extracomment>A button. As in golf, each deal of the game Golf is a hole of a round.</extracomment>
      <translation>Encerrar buraco</translation>
    </message>
    <message>
      <source>Give up {deal}? It will count as a loss.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>Desistir da partida {deal}? Isso contará como derrota.</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Desistir</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Nova partida</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <source>The other new options apply from the next deal.</source>
      <translation>As outras opções novas valem a partir da próxima partida.</translation>
    </message>
    <message>
      <source>The new options apply from the next deal.</source>
      <translation>As novas opções valem a partir da próxima partida.</translation>
    </message>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Esta partida tem as mesmas regras para todos.</translation>
    </message>
    <message>
      <source>The new rule applies now, and your game goes on.</source>
      <translation>A nova regra já está valendo, e sua partida continua.</translation>
    </message>
    <message>
      <source>Deal again now, with the new options?</source>
      <translation>Começar outra partida agora, com as novas opções?</translation>
    </message>
    <message>
      <source>This game will count as a loss.</source>
      <translation>Esta partida contará como derrota.</translation>
    </message>
    <message>
      <source>Deal Now</source>
      <extracomment>Two buttons: the new options apply at once, or from the next deal on.</extracomment>
      <translation>Começar agora</translation>
    </message>
    <message>
      <source>From the Next Deal</source>
      <translation>Na próxima partida</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>Encerrar esta partida?</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Encerrar partida</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <extracomment>Follows "End this game?".</extracomment>
      <translation>Ela contará como derrota.</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Continuar jogando</translation>
    </message>
    <message>
      <source>A card can still go to a foundation. Redeal anyway?</source>
      <translation>Ainda há uma carta que pode ir para a fundação. Redistribuir mesmo assim?</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? That uses up a redeal.</source>
      <translation>Recolher as cartas e distribuí-las de novo? Isso gasta uma redistribuição.</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? This is the last redeal.</source>
      <translation>Recolher as cartas e distribuí-las de novo? Esta é a última redistribuição.</translation>
    </message>
    <message>
      <source>Redeal</source>
      <extracomment>A button: gather the cards and deal them again, within the same game.</extracomment>
      <translation>Redistribuir</translation>
    </message>
    <message>
      <source>End this hole with a score of {score}?</source>
      <translation>Encerrar este buraco com pontuação {score}?</translation>
    </message>
  </context>
  <context>
    <name>GameMenu</name>
    <message>
      <source>&amp;Back to {deal}</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>&amp;Voltar para {deal}</translation>
    </message>
    <message>
      <source>&amp;All Games...</source>
      <translation>&amp;Todos os jogos...</translation>
    </message>
    <message>
      <source>at move {number}</source>
      <extracomment>Beside a game in a menu: how far its unfinished deal has got.</extracomment>
      <translation>na jogada {number}</translation>
    </message>
    <message>
      <source>practice, at move {number}</source>
      <translation>treino, na jogada {number}</translation>
    </message>
  </context>
  <context>
    <name>Games</name>
    <message>
      <source>Like Klondike</source>
      <extracomment>Headings in the list of games.</extracomment>
      <translation>Estilo Klondike</translation>
    </message>
    <message>
      <source>Like FreeCell</source>
      <translation>Estilo FreeCell</translation>
    </message>
    <message>
      <source>Like Spider</source>
      <translation>Estilo Spider</translation>
    </message>
    <message>
      <source>Like Yukon</source>
      <translation>Estilo Yukon</translation>
    </message>
    <message>
      <source>Like Forty Thieves</source>
      <translation>Estilo Quarenta Ladrões</translation>
    </message>
    <message>
      <source>Clear the Table</source>
      <translation>Limpar a mesa</translation>
    </message>
    <message>
      <source>One Card at a Time</source>
      <translation>Uma carta por vez</translation>
    </message>
    <message>
      <source>Grids</source>
      <translation>Grades</translation>
    </message>
    <message>
      <source>Canfield</source>
      <translation>Canfield</translation>
    </message>
    <message>
      <source>The casino game: work off a reserve of thirteen.</source>
      <translation>O jogo dos cassinos: esvazie uma reserva de treze cartas.</translation>
    </message>
    <message>
      <source>Forty Thieves</source>
      <translation>Quarenta Ladrões</translation>
    </message>
    <message>
      <source>Two packs, one card at a time, and one pass: a hard classic.</source>
      <translation>Dois baralhos, carta a carta, uma passada: um clássico difícil.</translation>
    </message>
    <message>
      <source>Forty and Eight</source>
      <translation>Quarenta e Oito</translation>
    </message>
    <message>
      <source>Forty Thieves with eight columns and a second pass.</source>
      <translation>Quarenta Ladrões com oito colunas e uma segunda passada.</translation>
    </message>
    <message>
      <source>Josephine</source>
      <translation>Josefina</translation>
    </message>
    <message>
      <source>A kinder Forty Thieves, in which runs move together.</source>
      <translation>Um Quarenta Ladrões mais leve: mova sequências inteiras.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>FreeCell</translation>
    </message>
    <message>
      <source>Every card in view and four free cells: pure skill.</source>
      <translation>Cartas à vista e quatro células livres: pura habilidade.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Jogo de Baker</translation>
    </message>
    <message>
      <source>FreeCell's stricter parent: columns are built in suit.</source>
      <translation>O pai rigoroso do FreeCell: colunas montadas por naipe.</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Oito Fora</translation>
    </message>
    <message>
      <source>Eight cells, columns in suit, and spaces for kings only.</source>
      <translation>Oito células, colunas por naipe e vagas só para reis.</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Torres de Seahaven</translation>
    </message>
    <message>
      <source>Ten short columns in suit, and four precious cells.</source>
      <translation>Dez colunas curtas por naipe e quatro células preciosas.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pinguim</translation>
    </message>
    <message>
      <source>Seven cells and runs of any length: dig out the first card.</source>
      <translation>Sete células e sequências sem limite: resgate a primeira carta.</translation>
    </message>
    <message>
      <source>Golf</source>
      <translation>Golfe</translation>
    </message>
    <message>
      <source>Quick and light: clear the columns, one up or one down.</source>
      <translation>Rápido e leve: limpe as colunas, um valor acima ou abaixo.</translation>
    </message>
    <message>
      <source>TriPeaks</source>
      <translation>TriPeaks</translation>
    </message>
    <message>
      <source>Clear three peaks, one up or one down, in long streaks.</source>
      <translation>Limpe três picos em longas séries, um valor acima ou abaixo.</translation>
    </message>
    <message>
      <source>Black Hole</source>
      <translation>Buraco Negro</translation>
    </message>
    <message>
      <source>Play all seventeen fans into the hole, one up or one down.</source>
      <translation>Jogue os 17 leques no buraco, um valor acima ou abaixo.</translation>
    </message>
    <message>
      <source>Mod3</source>
      <translation>Mod3</translation>
    </message>
    <message>
      <source>Build three rows in steps of three, up to the picture cards.</source>
      <translation>Monte três fileiras de três em três, até as figuras.</translation>
    </message>
    <message>
      <source>Montana</source>
      <translation>Montana</translation>
    </message>
    <message>
      <source>Slide cards into four gaps until each row runs from two to king.</source>
      <translation>Use quatro lacunas para ordenar cada fileira do dois ao rei.</translation>
    </message>
    <message>
      <source>Klondike</source>
      <extracomment>Name each game as players of your language know it.</extracomment>
      <translation>Klondike</translation>
    </message>
    <message>
      <source>The classic: seven columns and a stock to turn.</source>
      <translation>A paciência clássica: sete colunas e um monte para virar.</translation>
    </message>
    <message>
      <source>Double Klondike</source>
      <translation>Klondike Duplo</translation>
    </message>
    <message>
      <source>Klondike with two packs and nine columns: long and forgiving.</source>
      <translation>Klondike com dois baralhos e nove colunas: longo e generoso.</translation>
    </message>
    <message>
      <source>Easthaven</source>
      <translation>Easthaven</translation>
    </message>
    <message>
      <source>Klondike's columns, with a stock that deals a row on them.</source>
      <translation>As colunas do Klondike, com um monte que distribui fileiras.</translation>
    </message>
    <message>
      <source>Gypsy</source>
      <translation>Cigana</translation>
    </message>
    <message>
      <source>Two packs in alternating colours, dealt row upon row.</source>
      <translation>Dois baralhos em cores alternadas, fileira após fileira.</translation>
    </message>
    <message>
      <source>La Belle Lucie</source>
      <translation>La Belle Lucie</translation>
    </message>
    <message>
      <source>Eighteen open fans and two redeals: plan every move.</source>
      <translation>Dezoito leques abertos e duas redistribuições: planeje tudo.</translation>
    </message>
    <message>
      <source>Intelligence</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Inteligência</translation>
    </message>
    <message>
      <source>Two packs, with fans that build up or down and refill.</source>
      <translation>Dois baralhos, com leques que sobem, descem e se renovam.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Dúzia de Padeiro</translation>
    </message>
    <message>
      <source>Thirteen open columns, and an empty one is gone for good.</source>
      <translation>Treze colunas abertas; a que se esvazia não volta mais.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Castelo Sitiado</translation>
    </message>
    <message>
      <source>Two open wings and no cells: fight for an empty column.</source>
      <translation>Duas alas abertas e nenhuma célula: lute por uma coluna vazia.</translation>
    </message>
    <message>
      <source>Cruel</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Cruel</translation>
    </message>
    <message>
      <source>Redeal as often as you like, but the cards are never shuffled.</source>
      <translation>Redistribua à vontade, mas as cartas nunca são embaralhadas.</translation>
    </message>
    <message>
      <source>Grandfather's Clock</source>
      <translation>Relógio do Vovô</translation>
    </message>
    <message>
      <source>Build twelve foundations until each shows its hour.</source>
      <translation>Monte doze fundações até cada uma marcar sua hora.</translation>
    </message>
    <message>
      <source>Pyramid</source>
      <translation>Pirâmide</translation>
    </message>
    <message>
      <source>Take the pyramid apart in pairs that add up to 13.</source>
      <translation>Desmonte a pirâmide em pares que somam 13.</translation>
    </message>
    <message>
      <source>Aces Up</source>
      <translation>Ases para Cima</translation>
    </message>
    <message>
      <source>Discard the lower card of a suit until only the aces are left.</source>
      <translation>Retire a carta menor de um naipe até sobrarem só os ases.</translation>
    </message>
    <message>
      <source>Spider</source>
      <translation>Spider</translation>
    </message>
    <message>
      <source>Two packs: build eight suits from king down to ace.</source>
      <translation>Dois baralhos: monte oito naipes, do rei ao ás.</translation>
    </message>
    <message>
      <source>Spiderette</source>
      <translation>Spiderette</translation>
    </message>
    <message>
      <source>Spider with one pack, on the seven columns of Klondike.</source>
      <translation>Spider com um baralho, nas sete colunas do Klondike.</translation>
    </message>
    <message>
      <source>Simple Simon</source>
      <translation>Simple Simon</translation>
    </message>
    <message>
      <source>Spider with every card in view and no stock. It is not simple.</source>
      <translation>Spider com tudo à vista e sem monte. De simples não tem nada.</translation>
    </message>
    <message>
      <source>Scorpion</source>
      <translation>Escorpião</translation>
    </message>
    <message>
      <source>Move any card with all that lies on it, and untangle four suits.</source>
      <translation>Mova qualquer carta com as de cima e desembarace os naipes.</translation>
    </message>
    <message>
      <source>Wasp</source>
      <translation>Vespa</translation>
    </message>
    <message>
      <source>A gentler Scorpion: an empty column takes anything.</source>
      <translation>Um Escorpião mais manso: uma coluna vazia aceita tudo.</translation>
    </message>
    <message>
      <source>Yukon</source>
      <translation>Yukon</translation>
    </message>
    <message>
      <source>No stock: move any face-up card with all that lies on it.</source>
      <translation>Sem monte: mova qualquer carta aberta com as de cima.</translation>
    </message>
    <message>
      <source>Russian</source>
      <extracomment>The name of a game: Russian Solitaire.</extracomment>
      <translation>Paciência Russa</translation>
    </message>
    <message>
      <source>Yukon built in suit: few deals can be won.</source>
      <translation>Yukon por naipe: poucas partidas têm solução.</translation>
    </message>
    <message>
      <source>Grandfather</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Vovô</translation>
    </message>
    <message>
      <source>Groups move in suit, and two redeals keep the cards in order.</source>
      <translation>Grupos por naipe e duas redistribuições, sem embaralhar.</translation>
    </message>
    <message>
      <source>Also called: {names}</source>
      <extracomment>{names} are a game's other names, in English.</extracomment>
      <translation>Outros nomes: {names}</translation>
    </message>
    <message>
      <source>Deals that can be won: {share}</source>
      <translation>Partidas com solução: {share}</translation>
    </message>
    <message>
      <source>Won by the fair coach: {share}</source>
      <extracomment>The coach that sees no hidden card and never undoes a move.</extracomment>
      <translation>Vencidas pelo treinador honesto: {share}</translation>
    </message>
    <message>
      <source>at least {percent}</source>
      <translation>pelo menos {percent}</translation>
    </message>
    <message>
      <source>nearly all</source>
      <extracomment>A share of deals.</extracomment>
      <translation>quase todas</translation>
    </message>
    <message>
      <source>hardly any</source>
      <extracomment>A share of deals.</extracomment>
      <translation>quase nenhuma</translation>
    </message>
  </context>
  <context>
    <name>GoalBar</name>
    <message>
      <source>Undo</source>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Tentar de novo</translation>
    </message>
    <message>
      <source>Next Challenge</source>
      <translation>Próximo desafio</translation>
    </message>
    <message>
      <source>The coach has played, so this try does not count.</source>
      <translation>O treinador jogou, então esta tentativa não conta.</translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>Meta cumprida!</translation>
    </message>
    <message>
      <source>That is over the limit. The goal can no longer be met.</source>
      <translation>Você passou do limite. Não é mais possível cumprir a meta.</translation>
    </message>
    <message>
      <source>Too few moves are left. The goal can no longer be met.</source>
      <translation>Restam poucas jogadas. Não é mais possível cumprir a meta.</translation>
    </message>
    <message>
      <source>The goal can no longer be met.</source>
      <translation>Não é mais possível cumprir a meta.</translation>
    </message>
    <message>
      <source>U undoes, and Ctrl+R tries again.</source>
      <translation>U desfaz e Ctrl+R reinicia.</translation>
    </message>
    <message>
      <source>Goal: {progress}.</source>
      <extracomment>For a screen reader. {progress} is such as "12 of 28".</extracomment>
      <translation>Meta: {progress}.</translation>
    </message>
  </context>
  <context>
    <name>Goals</name>
    <message>
      <source>Easy Goal</source>
      <extracomment>A goal is a deal with a task.</extracomment>
      <translation>Meta fácil</translation>
    </message>
    <message>
      <source>Medium Goal</source>
      <translation>Meta média</translation>
    </message>
    <message>
      <source>Hard Goal</source>
      <translation>Meta difícil</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a deal, a goal or a puzzle is. Keep it short.</extracomment>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Médio</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>Bring the four aces home.</source>
      <extracomment>"Home" is on the foundations.</extracomment>
      <translation>Suba os quatro ases.</translation>
    </message>
    <message>
      <source>Bring the four twos home.</source>
      <translation>Suba as quatro cartas 2.</translation>
    </message>
    <message>
      <source>Bring the four threes home.</source>
      <translation>Suba as quatro cartas 3.</translation>
    </message>
    <message>
      <source>Bring the four fives home.</source>
      <translation>Suba as quatro cartas 5.</translation>
    </message>
    <message>
      <source>Bring the four sevens home.</source>
      <translation>Suba as quatro cartas 7.</translation>
    </message>
    <message>
      <source>Moves: {used} of {allowed}</source>
      <translation>Jogadas: {used} de {allowed}</translation>
    </message>
    <message>
      <source>Pass: {used} of {allowed}</source>
      <extracomment>A pass is one run through the stock.</extracomment>
      <translation>Passada: {used} de {allowed}</translation>
    </message>
    <message>
      <source>Draws: {used} of {allowed}</source>
      <extracomment>Cards turned from the stock.</extracomment>
      <translation>Compras: {used} de {allowed}</translation>
    </message>
    <message>
      <source>Cells: {used} of {allowed}</source>
      <translation>Células: {used} de {allowed}</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <extracomment>Progress, such as "12 of 28".</extracomment>
      <translation>{done} de {needed}</translation>
    </message>
    <message>
      <source>Win the game.</source>
      <translation>Vença a partida.</translation>
    </message>
    <message numerus="yes">
      <source>Bring %n card(s) home.</source>
      <translation>
        <numerusform>Leve %n carta às fundações.</numerusform>
        <numerusform>Leve %n cartas às fundações.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Clear %n card(s) from the table.</source>
      <translation>
        <numerusform>Retire %n carta da mesa.</numerusform>
        <numerusform>Retire %n cartas da mesa.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Complete %n suit(s).</source>
      <translation>
        <numerusform>Complete %n naipe.</numerusform>
        <numerusform>Complete %n naipes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Reach a score of {score}.</source>
      <translation>Chegue a {score} pontos.</translation>
    </message>
    <message numerus="yes">
      <source>Play %n card(s) in a row, with no draw.</source>
      <translation>
        <numerusform>Jogue %n carta sem comprar.</numerusform>
        <numerusform>Jogue %n cartas seguidas, sem comprar.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Turn up %n face-down card(s) in the columns.</source>
      <translation>
        <numerusform>Revele %n carta oculta nas colunas.</numerusform>
        <numerusform>Revele %n cartas ocultas nas colunas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Empty the reserve.</source>
      <translation>Esvazie a reserva.</translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n move(s).</source>
      <translation>
        <numerusform>Limite: %n jogada.</numerusform>
        <numerusform>Limite: %n jogadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Make at most %n pass(es) through the stock.</source>
      <translation>
        <numerusform>Limite: %n passada pelo monte.</numerusform>
        <numerusform>Limite: %n passadas pelo monte.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Draw at most %n card(s).</source>
      <translation>
        <numerusform>Compre no máximo %n carta.</numerusform>
        <numerusform>Compre no máximo %n cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n cell(s) at a time.</source>
      <translation>
        <numerusform>Use no máximo %n célula por vez.</numerusform>
        <numerusform>Use no máximo %n células por vez.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Habits</name>
    <message>
      <source>Don't send a card up too early</source>
      <extracomment>The titles of habits: short rules of thumb, as advice to the player.</extracomment>
      <translation>Não suba uma carta cedo demais</translation>
    </message>
    <message>
      <source>Mind the stock's threes</source>
      <translation>Atenção aos trios do monte</translation>
    </message>
    <message>
      <source>Go for the hidden cards</source>
      <translation>Vá atrás das cartas ocultas</translation>
    </message>
    <message>
      <source>Work off the reserve first</source>
      <translation>Esvazie primeiro a reserva</translation>
    </message>
    <message>
      <source>Save a place for the card that needs it</source>
      <translation>Guarde o lugar para a carta que precisa dele</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Mantenha as células livres</translation>
    </message>
    <message>
      <source>Don't bury a card that you need</source>
      <translation>Não enterre uma carta de que você precisa</translation>
    </message>
    <message>
      <source>Win an empty column, and keep it</source>
      <translation>Consiga uma coluna vazia e preserve-a</translation>
    </message>
    <message>
      <source>Dig for the low cards</source>
      <translation>Desenterre as cartas baixas</translation>
    </message>
    <message>
      <source>Build in suit</source>
      <translation>Monte por naipe</translation>
    </message>
    <message>
      <source>Make your moves before you deal</source>
      <translation>Faça suas jogadas antes de distribuir</translation>
    </message>
    <message>
      <source>You know from an earlier pass what the draws will bring: {cards}.</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Por uma passada anterior, você já sabe o que as compras vão trazer: {cards}.</translation>
    </message>
    <message>
      <source>Leave a card in the columns while a lower one may still need to be built on it.</source>
      <translation>Deixe a carta nas colunas enquanto outra mais baixa ainda puder precisar dela.</translation>
    </message>
    <message>
      <source>A card on a foundation is no longer a place for anything. Before you send one up, look for the cards that could go on it. If they are home, or lie well already, it can go.</source>
      <translation>Uma carta na fundação já não serve de apoio para nada. Antes de subi-la, procure as cartas que poderiam ir sobre ela. Se já subiram, ou já estão bem colocadas, ela pode ir.</translation>
    </message>
    <message>
      <source>Before you take a card from the waste, work out what the next pass will turn up.</source>
      <translation>Antes de tirar uma carta do descarte, calcule o que vai sair na próxima passada.</translation>
    </message>
    <message>
      <source>With three cards to a draw, you can reach only every third card. Taking one shifts all those that come after it. That can bring up a card that you need, or hide one.</source>
      <translation>Comprando de três em três, você só alcança uma a cada três cartas. Tirar uma desloca todas as que vêm depois. Isso pode trazer uma carta de que você precisa, ou escondê-la.</translation>
    </message>
    <message>
      <source>When two cards could take one place, give it to the one that lies on more hidden cards.</source>
      <translation>Quando duas cartas servem no mesmo lugar, prefira a que está sobre mais cartas ocultas.</translation>
    </message>
    <message>
      <source>Games are lost with cards still face down, most often in the longest columns. The stock comes round again, but a place in a column may not.</source>
      <translation>As partidas são perdidas com cartas ainda ocultas, quase sempre nas colunas mais longas. O monte passa de novo, mas um lugar na coluna pode não voltar.</translation>
    </message>
    <message>
      <source>When the reserve's card and another could take one place, give it to the reserve's.</source>
      <translation>Quando a carta da reserva e outra servem no mesmo lugar, prefira a da reserva.</translation>
    </message>
    <message>
      <source>Only the top card of the reserve can be played, and every card under it waits for that one. A card in the waste will come round again.</source>
      <translation>Só a carta de cima da reserva pode ser jogada, e todas as de baixo esperam por ela. Uma carta do descarte vai passar de novo.</translation>
    </message>
    <message>
      <source>Do not build a card just because it fits. Ask which card needs the place most.</source>
      <translation>Não jogue uma carta só porque ela se encaixa. Pense em qual precisa mais do lugar.</translation>
    </message>
    <message>
      <source>Few cards fit on any one card, and the first to land shuts the others out. Give the place to the card that frees another, or that lets more cards follow.</source>
      <translation>Poucas cartas se encaixam sobre cada carta, e a primeira a chegar deixa as outras de fora. Dê o lugar à carta que libera outra, ou à que permite emendar mais cartas.</translation>
    </message>
    <message>
      <source>Put a card in a cell only when you can see how it will come out again.</source>
      <translation>Só ponha uma carta em uma célula se souber como ela vai sair de lá.</translation>
    </message>
    <message>
      <source>Each free cell lets you move one more card at a time. With the cells full, you can neither move a run nor dig, and that is how most games are lost.</source>
      <translation>Cada célula livre permite mover uma carta a mais de cada vez. Com as células cheias, não dá para mover sequências nem desenterrar cartas, e é assim que se perde a maioria das partidas.</translation>
    </message>
    <message>
      <source>Before you build on a column, see which of its cards you will need soon.</source>
      <translation>Antes de pôr cartas em uma coluna, veja de quais cartas dela você vai precisar logo.</translation>
    </message>
    <message>
      <source>Every card that you add must come off again before you can reach those under it. Build on the columns that hold high cards, and leave the way open to the low ones.</source>
      <translation>Cada carta que você acrescenta terá de sair de novo para você chegar às de baixo. Use as colunas que têm cartas altas e deixe livre o caminho até as baixas.</translation>
    </message>
    <message>
      <source>Spend your cells on reaching the cards that the foundations need next.</source>
      <translation>Use as células para chegar às próximas cartas de que as fundações precisam.</translation>
    </message>
    <message>
      <source>A card that goes up leaves the table for good, and lets the next one follow. Digging anywhere else uses up room and gives none back.</source>
      <translation>Uma carta que sobe sai da mesa de vez e abre caminho para a seguinte. Cavar em outro lugar gasta espaço e não devolve nenhum.</translation>
    </message>
    <message>
      <source>Use an empty column to sort your cards, and fill it for good only when that work is done.</source>
      <translation>Use a coluna vazia para arrumar as cartas, e só a ocupe de vez quando terminar.</translation>
    </message>
    <message>
      <source>An empty column takes any card, so a mixed run can pass through it one part at a time. It can do that again and again, until you leave a card in it.</source>
      <translation>Uma coluna vazia aceita qualquer carta, então uma sequência de naipes misturados pode passar por ela, um trecho por vez. Dá para repetir isso à vontade, até você deixar uma carta lá.</translation>
    </message>
    <message>
      <source>Build on the same suit where you can, and think twice before you cover a card with another suit.</source>
      <translation>Monte no mesmo naipe sempre que puder, e pense duas vezes antes de cobrir uma carta com outro naipe.</translation>
    </message>
    <message>
      <source>Only cards of one suit move together. A card of another suit locks those under it until it finds a second place, so make their moves first.</source>
      <translation>Só cartas do mesmo naipe se movem juntas. Uma carta de outro naipe trava as de baixo até achar outro lugar, então faça antes as jogadas delas.</translation>
    </message>
    <message>
      <source>Deal a new row only when no useful move is left.</source>
      <translation>Só distribua uma nova fileira quando não restar nenhuma jogada útil.</translation>
    </message>
    <message>
      <source>A new row covers every column, mostly with cards that do not fit. First turn up what you can, and join the runs of each suit.</source>
      <translation>Uma nova fileira cobre todas as colunas, quase sempre com cartas que não se encaixam. Antes, revele o que puder e junte as sequências de cada naipe.</translation>
    </message>
    <message>
      <source>Good habits</source>
      <extracomment>The title of a page: rules of thumb that good players keep to.</extracomment>
      <translation>Bons hábitos</translation>
    </message>
    <message>
      <source>Most mistakes break one of these rules of thumb. Hints and reviews name them, and each has a worked example. They are here because a player who ignores them loses more games.</source>
      <translation>A maioria dos erros contraria uma destas regras práticas. As dicas e as análises as mencionam, e cada uma tem um exemplo comentado. Elas estão aqui porque quem as ignora perde mais partidas.</translation>
    </message>
    <message>
      <source>In {deal}, the arrow shows a tempting move: {move}.</source>
      <extracomment>{deal} is "Klondike #24". {move} is "five of clubs to column 3" or the like.</extracomment>
      <translation>Na partida {deal}, a seta mostra uma jogada tentadora: {move}.</translation>
    </message>
    <message>
      <source>The table, with an arrow for the tempting move.</source>
      <extracomment>Describes a picture to a screen reader.</extracomment>
      <translation>A mesa, com uma seta que indica a jogada tentadora.</translation>
    </message>
    <message>
      <source>An example</source>
      <extracomment>The headings of a habit's page.</extracomment>
      <translation>Um exemplo</translation>
    </message>
    <message>
      <source>The better way</source>
      <translation>A linha melhor</translation>
    </message>
    <message>
      <source>All the habits</source>
      <translation>Todos os hábitos</translation>
    </message>
  </context>
  <context>
    <name>HallOfFameDialog</name>
    <message>
      <source>You</source>
      <extracomment>The name of a player who has given none.</extracomment>
      <translation>Você</translation>
    </message>
    <message>
      <source>Fastest</source>
      <translation>Melhor tempo</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Menos jogadas</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Melhor pontuação</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>In a ranking.</extracomment>
      <translation>Lugar</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Jogador</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Mês</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jogo</translation>
    </message>
    <message>
      <source>Mystery Word</source>
      <translation>Palavra do mistério</translation>
    </message>
    <message>
      <source>Solved By</source>
      <translation>Resolvido por</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Lendo...</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>Desde sempre</translation>
    </message>
    <message>
      <source>{game} Hall of Fame</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Hall da Fama: {game}</translation>
    </message>
    <message>
      <source>Wins without help come first.</source>
      <translation>As vitórias sem ajuda vêm primeiro.</translation>
    </message>
    <message>
      <source>No wins here yet. Win a game, or import a Report Card.</source>
      <translation>Ainda não há vitórias aqui. Vença uma partida ou importe um Boletim.</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Tempo {time}, jogadas {moves}</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}, score {score}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Tempo {time}, jogadas {moves}, pontos {score}</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Boletins (*{suffix})</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Importar Boletins</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Exportar para CSV</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
      <source>Hall of Fame</source>
      <translation>Hall da Fama</translation>
    </message>
    <message>
      <source>Best &amp;Wins</source>
      <translation>Melhores &amp;vitórias</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Jogo:</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>&amp;Regras:</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regras</translation>
    </message>
    <message>
      <source>&amp;Period:</source>
      <translation>&amp;Período:</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Período</translation>
    </message>
    <message>
      <source>Rank &amp;by:</source>
      <translation>&amp;Ordenar por:</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>Ordenar por</translation>
    </message>
    <message>
      <source>Best wins</source>
      <translation>Melhores vitórias</translation>
    </message>
    <message>
      <source>&amp;Mystery Words</source>
      <translation>Palavras dos &amp;mistérios</translation>
    </message>
    <message>
      <source>Monthly Mysteries solved</source>
      <translation>Mistérios do Mês resolvidos</translation>
    </message>
    <message>
      <source>Win every deal of a Monthly Mystery to earn its word.</source>
      <translation>Vença todas as partidas de um Mistério do Mês para ganhar a palavra dele.</translation>
    </message>
    <message>
      <source>&amp;Import Report Cards...</source>
      <translation>&amp;Importar Boletins...</translation>
    </message>
    <message>
      <source>Take in the wins that other players have sent you</source>
      <translation>Acrescenta as vitórias que outros jogadores enviaram a você</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>&amp;Exportar para CSV...</translation>
    </message>
  </context>
  <context>
    <name>HallStore</name>
    <message>
      <source>Every win that could be read has been kept.</source>
      <translation>Todas as vitórias que puderam ser lidas foram mantidas.</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>The table of {game}, as it is dealt.</source>
      <extracomment>Describes a picture to a screen reader. {game} is such as "Klondike".</extracomment>
      <translation>A mesa de {game}, logo após a distribuição.</translation>
    </message>
    <message>
      <source>The object</source>
      <extracomment>The headings of a game's page.</extracomment>
      <translation>O objetivo</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>A distribuição</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>As regras</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Opções</translation>
    </message>
    <message>
      <source>Tips</source>
      <translation>Dicas</translation>
    </message>
    <message>
      <source>Try It</source>
      <translation>Experimente</translation>
    </message>
    <message>
      <source>{link}: learn the rules on the real table, in a few guided moves. Your own game waits.</source>
      <extracomment>{link} is "Try It".</extracomment>
      <translation>{link}: aprenda as regras na própria mesa, em poucas jogadas guiadas. Sua partida fica esperando.</translation>
    </message>
    <message>
      <source>You can play with {mouse} or with {keyboard}.</source>
      <extracomment>{mouse} and {keyboard} are links, with the next two texts.</extracomment>
      <translation>Você pode jogar com {mouse} ou com {keyboard}.</translation>
    </message>
    <message>
      <source>the mouse</source>
      <translation>o mouse</translation>
    </message>
    <message>
      <source>the keyboard</source>
      <translation>o teclado</translation>
    </message>
    <message>
      <source>One click plays a card.</source>
      <translation>Basta um clique para jogar uma carta.</translation>
    </message>
    <message>
      <source>The help file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Não foi possível ler o arquivo de ajuda {file} ({reason}).</translation>
    </message>
    <message>
      <source>This page has not been translated yet, so it is in English.</source>
      <translation>Esta página ainda não foi traduzida, por isso está em inglês.</translation>
    </message>
    <message>
      <source>The English page has changed since this translation was made from it.</source>
      <translation>A página em inglês mudou depois que esta tradução foi feita.</translation>
    </message>
    <message>
      <source>it is damaged</source>
      <extracomment>The {reason} that a help file cannot be read.</extracomment>
      <translation>ele está danificado</translation>
    </message>
    <message>
      <source>a about am an and are be can can't could do does for from get how i if in is it me my of on or please should that the there this to was way what when where which why will with you</source>
      <extracomment>Not shown. The small words of a question, which the help's search passes over.</extracomment>
      <translation>a à ao aos as às com como consigo da das de devo do dos e é em essa esse esta está este eu faço favor fazer há isso isto me meu minha na nas no nos o onde os ou para pode por porque posso pra quais qual quando que quê se ser são tem um uma você</translation>
    </message>
  </context>
  <context>
    <name>Help contents</name>
    <message>
      <source>Welcome to SolonQt</source>
      <translation>Boas-vindas ao SolonQt</translation>
    </message>
    <message>
      <source>The screen</source>
      <translation>A janela</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>Os jogos</translation>
    </message>
    <message>
      <source>Deals and options</source>
      <translation>Partidas e opções</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Pontuação</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>O treinador</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Hoje</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Conquistas</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Treinamento</translation>
    </message>
    <message>
      <source>Saving and sharing</source>
      <translation>Salvar e compartilhar</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estatísticas</translation>
    </message>
    <message>
      <source>Secret words</source>
      <translation>Palavras secretas</translation>
    </message>
    <message>
      <source>Appearance and access</source>
      <translation>Aparência e acessibilidade</translation>
    </message>
    <message>
      <source>Other decks and your pictures</source>
      <translation>Outros baralhos e suas imagens</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>Mensagens</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Glossário</translation>
    </message>
    <message>
      <source>Changing games</source>
      <translation>Trocar de jogo</translation>
    </message>
  </context>
  <context>
    <name>Help pictures</name>
    <message>
      <source>Redeal</source>
      <extracomment>The labels of piles in the manual's pictures.</extracomment>
      <translation>Redistribuir</translation>
    </message>
    <message>
      <source>Discard pile</source>
      <translation>Pilha de saída</translation>
    </message>
    <message>
      <source>Finished suits</source>
      <translation>Naipes completos</translation>
    </message>
    <message>
      <source>Fans</source>
      <translation>Leques</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Monte</translation>
    </message>
    <message>
      <source>Waste</source>
      <translation>Descarte</translation>
    </message>
    <message>
      <source>Reserve</source>
      <translation>Reserva</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Células</translation>
    </message>
    <message>
      <source>Foundations</source>
      <translation>Fundações</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Colunas</translation>
    </message>
    <message>
      <source>Scorecard</source>
      <translation>Placar</translation>
    </message>
  </context>
  <context>
    <name>HelpWindow</name>
    <message>
      <source>Help page</source>
      <translation>Página de ajuda</translation>
    </message>
    <message>
      <source>{title} - SolonQt Help</source>
      <translation>{title} - Ajuda do SolonQt</translation>
    </message>
    <message>
      <source>Topics f&amp;ound: {count}</source>
      <translation>&amp;Tópicos encontrados: {count}</translation>
    </message>
    <message>
      <source>C&amp;ontents:</source>
      <translation>&amp;Conteúdo:</translation>
    </message>
    <message>
      <source>The page could not be printed.</source>
      <translation>Não foi possível imprimir a página.</translation>
    </message>
    <message>
      <source>You can play on. Installing SolonQt again restores the file.</source>
      <translation>Você pode continuar jogando. Reinstalar o SolonQt restaura o arquivo.</translation>
    </message>
    <message>
      <source>SolonQt Help</source>
      <translation>Ajuda do SolonQt</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>&amp;Voltar</translation>
    </message>
    <message>
      <source>The page before (Alt+Left)</source>
      <translation>Página anterior (Alt+Esquerda)</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>&amp;Avançar</translation>
    </message>
    <message>
      <source>The page after (Alt+Right)</source>
      <translation>Página seguinte (Alt+Direita)</translation>
    </message>
    <message>
      <source>Zoom O&amp;ut</source>
      <translation>&amp;Reduzir</translation>
    </message>
    <message>
      <source>Smaller text (Ctrl+-)</source>
      <translation>Texto menor (Ctrl+-)</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>A&amp;mpliar</translation>
    </message>
    <message>
      <source>Larger text (Ctrl++)</source>
      <translation>Texto maior (Ctrl++)</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>&amp;Imprimir...</translation>
    </message>
    <message>
      <source>Print this page (Ctrl+P)</source>
      <translation>Imprime esta página (Ctrl+P)</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>&amp;Fechar</translation>
    </message>
    <message>
      <source>Return to the game (Escape)</source>
      <translation>Volta ao jogo (Esc)</translation>
    </message>
    <message>
      <source>&amp;Search:</source>
      <translation>&amp;Pesquisar:</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Pesquisar</translation>
    </message>
    <message>
      <source>A word or a question</source>
      <translation>Palavra ou pergunta</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Conteúdo</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Tópico</translation>
    </message>
    <message>
      <source>Topics found</source>
      <translation>Tópicos encontrados</translation>
    </message>
  </context>
  <context>
    <name>Hints</name>
    <message>
      <source>It is part of a sure win.</source>
      <translation>Isso faz parte de uma vitória garantida.</translation>
    </message>
    <message>
      <source>It is worth doing before the redeal.</source>
      <translation>Vale a pena fazer isso antes de redistribuir.</translation>
    </message>
    <message>
      <source>It is worth doing before new cards are dealt.</source>
      <translation>Vale a pena fazer isso antes de distribuir novas cartas.</translation>
    </message>
    <message>
      <source>It begins a way to the hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Isso abre caminho até a carta oculta {pile:de}.</translation>
    </message>
    <message>
      <source>It begins a way to the next hidden card.</source>
      <translation>Isso abre caminho até a próxima carta oculta.</translation>
    </message>
    <message>
      <source>This is a best guess.</source>
      <translation>Este é só o melhor palpite.</translation>
    </message>
    <message>
      <source>The coach sees no useful move.</source>
      <translation>O treinador não vê nenhuma jogada útil.</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>A partida já está ganha.</translation>
    </message>
    <message>
      <source>The coach looked at face-down cards for this hint.</source>
      <translation>Para esta dica, o treinador olhou as cartas ocultas.</translation>
    </message>
    <message>
      <source>The coach looked at what a redeal will bring for this hint.</source>
      <translation>Para esta dica, o treinador olhou o que a redistribuição vai trazer.</translation>
    </message>
    <message>
      <source>The chance would fall from {before}% to {after}%.</source>
      <translation>A chance cairia de {before}% para {after}%.</translation>
    </message>
    <message>
      <source>Draw from the stock.</source>
      <translation>Compre do monte.</translation>
    </message>
    <message>
      <source>Turn the waste over.</source>
      <translation>Devolva o descarte ao monte.</translation>
    </message>
    <message>
      <source>Redeal.</source>
      <extracomment>An order: gather the cards and deal them again.</extracomment>
      <translation>Redistribua as cartas.</translation>
    </message>
    <message>
      <source>Deal a new row.</source>
      <translation>Distribua uma nova fileira.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Combine {card:def} com {other:def}.</translation>
    </message>
    <message>
      <source>Remove the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Retire {card:def}.</translation>
    </message>
    <message>
      <source>Play the {card} to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Leve {card:def} para a fundação.</translation>
    </message>
    <message>
      <source>Discard the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Retire {card:def}.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <extracomment>Onto the discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>Jogue {card:def}.</translation>
    </message>
    <message>
      <source>Take the {card} back to {pile}.</source>
      <extracomment>From a foundation. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Traga {card:def} de volta para {pile:def}.</translation>
    </message>
    <message>
      <source>Move the {card} from {source} to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Mova {card:def} {source:de} para {pile:def}.</translation>
    </message>
    <message>
      <source>Move the {card} to {pile}.</source>
      <extracomment>{card} is "five of clubs"; {pile} is "column 3", "fan 3" or "cell 1".</extracomment>
      <translation>Mova {card:def} para {pile:def}.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows, in the next pass.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Compre até aparecer {card:def}, na próxima passada.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Compre até aparecer {card:def}.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s), counting the turn of the waste.</source>
      <extracomment>Turning the waste over is one of the draws that are counted.</extracomment>
      <translation>
        <numerusform>Compre %n vez, contando a devolução do descarte ao monte.</numerusform>
        <numerusform>Compre %n vezes, contando a devolução do descarte ao monte.</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw twice.</source>
      <translation>Compre duas vezes.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s).</source>
      <translation>
        <numerusform>Compre %n vez.</numerusform>
        <numerusform>Compre %n vezes.</numerusform>
      </translation>
    </message>
    <message>
      <source>That wins the game.</source>
      <translation>Com isso, você vence a partida.</translation>
    </message>
    <message>
      <source>That brings new cards into play.</source>
      <translation>Isso põe novas cartas em jogo.</translation>
    </message>
    <message>
      <source>That brings up a card to play.</source>
      <translation>Isso traz uma carta que dá para jogar.</translation>
    </message>
    <message>
      <source>The {card} can then be removed.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Depois, será possível retirar {card:def}.</translation>
    </message>
    <message>
      <source>The {card} can then go to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Depois, {card:def} pode ir para a fundação.</translation>
    </message>
    <message>
      <source>The {card} can then go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Depois, {card:def} pode ir para {pile:def}.</translation>
    </message>
    <message>
      <source>The {card} can then be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Depois, será possível jogar {card:def}.</translation>
    </message>
    <message>
      <source>That shows more of the stock; the columns can wait.</source>
      <translation>Isso mostra mais cartas do monte; as colunas podem esperar.</translation>
    </message>
    <message>
      <source>That shows more of the stock.</source>
      <translation>Isso mostra mais cartas do monte.</translation>
    </message>
    <message>
      <source>That opens a gap after the settled cards of each row.</source>
      <translation>Isso abre uma lacuna depois das cartas fixas de cada fileira.</translation>
    </message>
    <message>
      <source>That gives the buried cards another chance.</source>
      <translation>Isso dá outra chance às cartas presas.</translation>
    </message>
    <message>
      <source>That completes a suit.</source>
      <translation>Isso completa um naipe.</translation>
    </message>
    <message>
      <source>That brings out a reserve card.</source>
      <translation>Isso faz sair uma carta da reserva.</translation>
    </message>
    <message>
      <source>That brings in a card from the stock.</source>
      <translation>Isso traz uma carta do monte.</translation>
    </message>
    <message>
      <source>That brings in new cards from the stock.</source>
      <translation>Isso traz novas cartas do monte.</translation>
    </message>
    <message>
      <source>That turns up more than one hidden card.</source>
      <translation>Isso revela mais de uma carta oculta.</translation>
    </message>
    <message>
      <source>That shows the next reserve card.</source>
      <translation>Isso mostra a próxima carta da reserva.</translation>
    </message>
    <message>
      <source>That clears the reserve.</source>
      <translation>Isso esvazia a reserva.</translation>
    </message>
    <message>
      <source>It is safe there: no card needs it.</source>
      <extracomment>On the foundation: no card will need to be built on it.</extracomment>
      <translation>Não há risco: nenhuma outra carta precisa dessa.</translation>
    </message>
    <message>
      <source>That builds up its suit.</source>
      <translation>Isso faz o naipe avançar.</translation>
    </message>
    <message>
      <source>That leaves less to clear.</source>
      <translation>Assim sobram menos cartas para tirar.</translation>
    </message>
    <message>
      <source>That thins out the stock.</source>
      <translation>Isso diminui o monte.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Isso libera uma célula.</translation>
    </message>
    <message>
      <source>That empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Isso esvazia {pile:def}.</translation>
    </message>
    <message>
      <source>That makes a longer run.</source>
      <extracomment>A run is cards in sequence that can move together.</extracomment>
      <translation>Isso forma uma sequência maior.</translation>
    </message>
    <message>
      <source>That puts it in sequence.</source>
      <extracomment>The card comes to lie by the one that it follows.</extracomment>
      <translation>Isso põe a carta em sequência.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso libera {card:def}.</translation>
    </message>
    <message>
      <source>That brings one more card into play.</source>
      <translation>Isso põe mais uma carta em jogo.</translation>
    </message>
    <message>
      <source>That completes the {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Isso completa {pile:def}.</translation>
    </message>
    <message>
      <source>That settles it in its row.</source>
      <extracomment>A settled card is in its final place in its row.</extracomment>
      <translation>Isso fixa a carta na fileira.</translation>
    </message>
    <message>
      <source>That builds up a series.</source>
      <extracomment>A series is 4, 7, 10, king, or the like.</extracomment>
      <translation>Isso faz uma série avançar.</translation>
    </message>
    <message>
      <source>That starts a series.</source>
      <translation>Isso começa uma série.</translation>
    </message>
    <message>
      <source>That turns up a hidden card, and keeps to one suit.</source>
      <translation>Isso revela uma carta oculta, sem misturar naipes.</translation>
    </message>
    <message>
      <source>That turns up the last hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Isso revela a última carta oculta {pile:de}.</translation>
    </message>
    <message>
      <source>That turns up a hidden card.</source>
      <translation>Isso revela uma carta oculta.</translation>
    </message>
    <message>
      <source>The {card} can then follow it.</source>
      <extracomment>Onto the same foundation or discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>{card:def} pode ir logo em seguida.</translation>
    </message>
    <message>
      <source>That uncovers a card that outranks the {card}.</source>
      <extracomment>{card} is on top of another column, and lower than the card that is uncovered.</extracomment>
      <translation>Isso libera uma carta mais alta que {card:def}.</translation>
    </message>
    <message>
      <source>The {card} can then move there, which turns up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Depois, {card:def} pode ir para lá, o que revela uma carta oculta.</translation>
    </message>
    <message>
      <source>That gives the {card} a place.</source>
      <extracomment>{card} can be built on the card that has just moved.</extracomment>
      <translation>Isso cria um lugar para {card:def}.</translation>
    </message>
    <message>
      <source>That makes room for the {card}.</source>
      <extracomment>{card} can be built on the card that has just been uncovered.</extracomment>
      <translation>Isso abre espaço para {card:def}.</translation>
    </message>
    <message>
      <source>That empties {pile} for the {card}.</source>
      <extracomment>{pile} is such as "column 3". {card} is such as "five of clubs".</extracomment>
      <translation>Isso esvazia {pile:def} para {card:def}.</translation>
    </message>
    <message>
      <source>That changes the draws, so that the {card} shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top. {card} is such as "five of clubs".</extracomment>
      <translation>Isso muda as compras e faz aparecer {card:def}.</translation>
    </message>
    <message>
      <source>That opens a gap for the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso abre uma lacuna para {card:def}.</translation>
    </message>
    <message>
      <source>That helps to free the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso ajuda a liberar {card:def}.</translation>
    </message>
    <message>
      <source>That begins to dig out the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso começa a desenterrar {card:def}.</translation>
    </message>
    <message>
      <source>That begins to dig for a hidden card.</source>
      <translation>Isso começa a desenterrar uma carta oculta.</translation>
    </message>
    <message>
      <source>That frees the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso libera {card:def} para a fundação.</translation>
    </message>
    <message>
      <source>That frees the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso libera {card:def}.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} would lose.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Combinar {card:def} com {other:def} levaria à derrota.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Combinar {card:def} com {other:def} é uma jogada mais fraca.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:def} poderia ir para {pile:def}, mas isso levaria à derrota.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:def} poderia ir para {pile:def}, mas essa jogada é mais fraca.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} poderia ir para a fundação, mas isso levaria à derrota.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} poderia ir para a fundação, mas essa jogada é mais fraca.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Seria possível jogar {card:def}, mas isso levaria à derrota.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Seria possível jogar {card:def}, mas essa jogada é mais fraca.</translation>
    </message>
    <message>
      <source>The {card} could be played, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Seria possível jogar {card:def}, mas o treinador prefere não fazer isso.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it will show again later.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} poderia ir para a fundação, mas vai aparecer de novo mais tarde.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it can wait.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} poderia ir para a fundação, mas pode esperar.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} poderia ir para a fundação, mas o treinador prefere não fazer isso.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but then the draws would skip the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} poderia ir para a fundação, mas aí as compras pulariam {other:def}.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws before you have seen them.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} poderia ir para a fundação, mas isso mudaria as compras antes de você vê-las.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws that follow.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} poderia ir para a fundação, mas isso mudaria as próximas compras.</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>Accuracy</source>
      <translation>Precisão</translation>
    </message>
    <message>
      <source>Accuracy (1.1)</source>
      <extracomment>A column: the accuracy as version 1.1 measured it. Keep it short.</extracomment>
      <translation>Precisão (1.1)</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>Danificada</translation>
    </message>
  </context>
  <context>
    <name>ImportDialog</name>
    <message>
      <source>Wins admitted: {count}.</source>
      <translation>Vitórias aceitas: {count}.</translation>
    </message>
    <message>
      <source>They cannot be saved, and last only until the Hall is closed.</source>
      <extracomment>"They" are the wins that were admitted, however many.</extracomment>
      <translation>Não foi possível salvá-las, e elas só duram até o Hall da Fama ser fechado.</translation>
    </message>
    <message>
      <source>Refused: {reason}.</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Recusado: {reason}.</translation>
    </message>
    <message>
      <source>Replaying the wins of {name}...</source>
      <extracomment>{name} is a player's name.</extracomment>
      <translation>Reproduzindo as vitórias de {name}...</translation>
    </message>
    <message>
      <source>Refused win {number}: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Vitória {number} recusada: {reason}</translation>
    </message>
    <message>
      <source>Admitted {game} #{deal}</source>
      <extracomment>{game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Aceita: {game} nº {deal}</translation>
    </message>
    <message>
      <source>{name}: {admitted} admitted, {known} already here, {refused} refused</source>
      <extracomment>Numbers of wins. If your grammar depends on them, write "admitted: 3". {name} is a player's name.</extracomment>
      <translation>{name} – aceitas: {admitted}, já registradas: {known}, recusadas: {refused}</translation>
    </message>
    <message numerus="yes">
      <source>...and %n more</source>
      <extracomment>More wins than are listed.</extracomment>
      <translation>
        <numerusform>...e mais %n</numerusform>
        <numerusform>...e mais %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Importar Boletins</translation>
    </message>
    <message>
      <source>Wins replayed</source>
      <translation>Vitórias reproduzidas</translation>
    </message>
    <message>
      <source>What was admitted and refused</source>
      <translation>O que foi aceito e recusado</translation>
    </message>
  </context>
  <context>
    <name>Keys</name>
    <message>
      <source>Enter</source>
      <extracomment>The name of the key.</extracomment>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Esc Cancel</source>
      <extracomment>Each is a key, then what it does. Letters and F keys stay. Keep them short.</extracomment>
      <translation>Esc Cancelar</translation>
    </message>
    <message>
      <source>F2 New deal</source>
      <translation>F2 Nova partida</translation>
    </message>
    <message>
      <source>F5 New game</source>
      <translation>F5 Novo jogo</translation>
    </message>
    <message>
      <source>F8 Review</source>
      <translation>F8 Analisar</translation>
    </message>
    <message>
      <source>F1 Help</source>
      <translation>F1 Ajuda</translation>
    </message>
    <message>
      <source>Arrows Move</source>
      <translation>Setas Mover</translation>
    </message>
    <message>
      <source>Space Put down</source>
      <translation>Espaço Soltar</translation>
    </message>
    <message>
      <source>Backspace Erase</source>
      <translation>Backspace Apagar</translation>
    </message>
    <message>
      <source>{keys} Suit</source>
      <extracomment>{keys} is keys to press.</extracomment>
      <translation>{keys} Naipe</translation>
    </message>
    <message>
      <source>Enter Confirm</source>
      <extracomment>"or another digit" follows this.</extracomment>
      <translation>Enter Confirmar</translation>
    </message>
    <message>
      <source>or another digit</source>
      <translation>ou outro dígito</translation>
    </message>
    <message>
      <source>{keys} To</source>
      <extracomment>{keys} are the keys that a typed move can go to, such as "1-7 F".</extracomment>
      <translation>{keys} Destino</translation>
    </message>
    <message>
      <source>{keys} From</source>
      <extracomment>{keys} are the keys that a typed move can start from, such as "1-7 S".</extracomment>
      <translation>{keys} Origem</translation>
    </message>
    <message>
      <source>U Undo</source>
      <translation>U Desfazer</translation>
    </message>
    <message>
      <source>P Peek</source>
      <translation>P Espiar</translation>
    </message>
    <message>
      <source>A Finish</source>
      <translation>A Concluir</translation>
    </message>
    <message>
      <source>H Hint</source>
      <translation>H Dica</translation>
    </message>
    <message>
      <source>Esc End</source>
      <translation>Esc Encerrar</translation>
    </message>
    <message>
      <source>L List moves</source>
      <translation>L Jogadas</translation>
    </message>
    <message>
      <source>D Deal a row</source>
      <translation>D Nova fileira</translation>
    </message>
    <message>
      <source>D Redeal</source>
      <translation>D Redistribuir</translation>
    </message>
    <message>
      <source>D Draw</source>
      <translation>D Comprar</translation>
    </message>
  </context>
  <context>
    <name>KeysPicture</name>
    <message>
      <source>Move from: 3   Move to: F</source>
      <extracomment>In a picture of a typed move, with room for 30 letters. 3 and F are keys, and stay.</extracomment>
      <translation>Mover de: 3   Mover para: F</translation>
    </message>
  </context>
  <context>
    <name>Labels</name>
    <message>
      <source>{game} #{deal}</source>
      <extracomment>The title of a deal, such as "Klondike #24". Use your language's sign for "number". {game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>{game} nº {deal}</translation>
    </message>
    <message>
      <source>{game} (given cards)</source>
      <extracomment>The title of a game that was given card by card, and so has no deal number. {game} is such as "Klondike".</extracomment>
      <translation>{game} (cartas informadas)</translation>
    </message>
  </context>
  <context>
    <name>Lamp</name>
    <message>
      <source>Winnable: thinking</source>
      <translation>Tem solução: pensando</translation>
    </message>
    <message>
      <source>Winnable: yes</source>
      <translation>Tem solução: sim</translation>
    </message>
    <message>
      <source>Winnable: no</source>
      <translation>Tem solução: não</translation>
    </message>
    <message>
      <source>Winnable: don't know</source>
      <translation>Tem solução: não sei</translation>
    </message>
    <message>
      <source>Winnable: error</source>
      <translation>Tem solução: erro</translation>
    </message>
  </context>
  <context>
    <name>LanguageMenu</name>
    <message>
      <source>&amp;System</source>
      <extracomment>The language that the system is set to.</extracomment>
      <translation>&amp;Sistema</translation>
    </message>
    <message>
      <source>Follow the language of your system</source>
      <translation>Segue o idioma do seu sistema</translation>
    </message>
    <message>
      <source>Show SolonQt in this language</source>
      <translation>Mostra o SolonQt neste idioma</translation>
    </message>
  </context>
  <context>
    <name>Launch</name>
    <message>
      <source>SolonQt is already running, but it does not answer.</source>
      <translation>O SolonQt já está em execução, mas não responde.</translation>
    </message>
  </context>
  <context>
    <name>Ledger</name>
    <message>
      <source>Every past game that could be read has been kept.</source>
      <translation>Todas as partidas anteriores que puderam ser lidas foram mantidas.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Canfield</name>
    <message>
      <source>Your aim is to put every card on the foundations. The first card dealt was a 7, so in this deal each foundation starts with a 7. Send up the 7 of clubs.</source>
      <translation>Seu objetivo é levar todas as cartas para as fundações. A primeira carta distribuída foi um 7, então nesta partida cada fundação começa com um 7. Suba o 7 de paus.</translation>
    </message>
    <message>
      <source>The empty column was filled at once from the reserve. The reserve's top card is in play too: the 8 of hearts follows its 7.</source>
      <translation>A coluna vazia foi logo preenchida pela reserva. A carta de cima da reserva também está em jogo: o 8 de copas vai sobre o 7 do seu naipe.</translation>
    </message>
    <message>
      <source>Columns go down in alternating colours, and they wrap round. So the red king goes on the black ace.</source>
      <translation>As colunas descem em cores alternadas, e os valores dão a volta. Assim, o rei vermelho vai sobre o ás preto.</translation>
    </message>
    <message>
      <source>Each column that you empty brings out a reserve card. Put the black queen on the red king.</source>
      <translation>Cada coluna que você esvazia faz sair uma carta da reserva. Ponha a dama preta sobre o rei vermelho.</translation>
    </message>
    <message>
      <source>And the red jack on the queen.</source>
      <translation>E o valete vermelho sobre a dama.</translation>
    </message>
    <message>
      <source>A whole column may move at once. Take the ace, with all that lies on it, to the red 2.</source>
      <translation>Uma coluna inteira pode ser movida de uma vez. Leve o ás, com tudo o que está sobre ele, até o 2 vermelho.</translation>
    </message>
    <message>
      <source>A reserve card can also go on a column. Put the black 10 on the red jack.</source>
      <translation>A carta da reserva também pode ir para uma coluna. Ponha o 10 preto sobre o valete vermelho.</translation>
    </message>
    <message>
      <source>A column's top card may move alone, but not part of a column. Move the 10 to the other red jack.</source>
      <translation>Você pode mover só a carta de cima, mas não uma parte da coluna. Leve o 10 até o outro valete vermelho.</translation>
    </message>
    <message>
      <source>Click the stock to turn three cards onto the waste.</source>
      <translation>Clique no monte para virar três cartas no descarte.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. The 9 of hearts goes up. After the king, a foundation goes on with the ace.</source>
      <translation>Só a carta de cima do descarte pode ser jogada. Suba o 9 de copas. Depois do rei, a fundação continua com o ás.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Put the red 4 on the black 5.</source>
      <translation>Isso liberou a carta de baixo. Ponha o 4 vermelho sobre o 5 preto.</translation>
    </message>
    <message>
      <source>Those are the rules. When the stock is empty, click its place to go through it again. Work off the reserve first.</source>
      <translation>Essas são as regras. Quando o monte acabar, clique no lugar dele para passá-lo de novo. Esvazie primeiro a reserva.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Klondike</name>
    <message>
      <source>Your aim is to put every card on the four foundations. Each starts with an ace. Drag the ace of hearts there, or double-click it.</source>
      <translation>Seu objetivo é levar todas as cartas para as quatro fundações. Cada uma começa com um ás. Arraste o ás de copas até lá, ou clique duas vezes nele.</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the other colour. Put the red 6 on the black 7.</source>
      <translation>Nas colunas, uma carta vai sobre outra de cor oposta e um valor acima. Ponha o 6 vermelho sobre o 7 preto.</translation>
    </message>
    <message>
      <source>The hidden card turned up by itself. A foundation goes up in one suit, so the 2 of hearts follows its ace.</source>
      <translation>A carta oculta virou sozinha. A fundação cresce em um só naipe, então o 2 de copas vai sobre o seu ás.</translation>
    </message>
    <message>
      <source>Face-up cards can move together. Take the black 7, with the 6 on it, to the red 8.</source>
      <translation>As cartas abertas podem ser movidas juntas. Leve o 7 preto, com o 6 em cima, até o 8 vermelho.</translation>
    </message>
    <message>
      <source>Only a king may go in an empty column. Move the king of spades there.</source>
      <translation>Só um rei pode ocupar uma coluna vazia. Leve o rei de espadas para lá.</translation>
    </message>
    <message>
      <source>Build on it in the same way: the red queen goes on the black king.</source>
      <translation>Continue sobre ele do mesmo jeito: a dama vermelha vai sobre o rei preto.</translation>
    </message>
    <message>
      <source>When the columns offer nothing, click the stock. It turns three cards onto the waste.</source>
      <translation>Quando não houver o que fazer nas colunas, clique no monte. Ele vira três cartas no descarte.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. Put the black 5 on the red 6.</source>
      <translation>Só a carta de cima do descarte pode ser jogada. Ponha o 5 preto sobre o 6 vermelho.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Send the ace of clubs to its foundation.</source>
      <translation>Isso liberou a carta de baixo. Leve o ás de paus para a fundação.</translation>
    </message>
    <message>
      <source>You may pass cards by. Keep clicking the stock until it is empty.</source>
      <translation>Você pode deixar cartas passarem. Continue clicando no monte até ele acabar.</translation>
    </message>
    <message>
      <source>Click its empty place to turn the waste over, and draw again.</source>
      <translation>Clique no lugar vazio para devolver o descarte ao monte, e compre de novo.</translation>
    </message>
    <message>
      <source>Because you took two cards out, other cards come to the top this time. The 3 of hearts can go up.</source>
      <translation>Como você tirou duas cartas, desta vez outras ficam por cima. O 3 de copas pode subir.</translation>
    </message>
    <message>
      <source>Those are all the rules. Turning up hidden cards is what wins.</source>
      <translation>Essas são todas as regras. O segredo da vitória é revelar as cartas ocultas.</translation>
    </message>
  </context>
  <context>
    <name>Lessons</name>
    <message>
      <source>Your aim: {goal}</source>
      <extracomment>{goal} is a sentence, such as "Move every card to the foundations."</extracomment>
      <translation>Seu objetivo: {goal}</translation>
    </message>
    <message>
      <source>Those are all the rules, and this deal can be won.</source>
      <translation>Essas são todas as regras, e esta partida tem solução.</translation>
    </message>
  </context>
  <context>
    <name>Lines</name>
    <message>
      <source>{line}, before its first move</source>
      <extracomment>{line} is "Your Line", "Better Line" or "Tempting Line".</extracomment>
      <translation>{line}, antes da primeira jogada</translation>
    </message>
    <message>
      <source>{line}, {number} of {count}: {move}</source>
      <extracomment>Such as "Better Line, 2 of 3: five of clubs to column 3". {move} is a move.</extracomment>
      <translation>{line}, {number} de {count}: {move}</translation>
    </message>
    <message>
      <source>The whole line</source>
      <extracomment>A heading over all the moves of a line.</extracomment>
      <translation>A linha completa</translation>
    </message>
    <message>
      <source>T&amp;empting Line</source>
      <extracomment>The moves that the player passed up, and was right to.</extracomment>
      <translation>Linha tenta&amp;dora</translation>
    </message>
    <message>
      <source>&amp;Better Line</source>
      <extracomment>The moves that should have been played.</extracomment>
      <translation>Linha &amp;melhor</translation>
    </message>
  </context>
  <context>
    <name>Lists</name>
    <message>
      <source>{first} {second}</source>
      <extracomment>Joins two whole sentences.</extracomment>
      <translation>{first} {second}</translation>
    </message>
    <message>
      <source>{first}, {rest}</source>
      <extracomment>Joins a list, of cards for instance. To give the list a form, pass it on to both parts.</extracomment>
      <translation>{first}, {rest}</translation>
    </message>
  </context>
  <context>
    <name>LookWatch</name>
    <message>
      <source>Your deck cannot be used, so the usual cards are back. {cause}</source>
      <extracomment>{cause} is a clause.</extracomment>
      <translation>Não foi possível usar seu baralho, então as cartas de sempre voltaram. {cause}</translation>
    </message>
    <message>
      <source>Your picture cannot be used, so the usual one is back. {cause}</source>
      <extracomment>{cause} is a clause.</extracomment>
      <translation>Não foi possível usar sua imagem, então a de sempre voltou. {cause}</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>&amp;Game</source>
      <extracomment>A menu.</extracomment>
      <translation>&amp;Jogo</translation>
    </message>
    <message>
      <source>&amp;Other Deals Set Aside</source>
      <translation>&amp;Outras partidas guardadas</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>&amp;Trocar de jogo</translation>
    </message>
    <message>
      <source>&amp;Save and Share</source>
      <translation>Salvar e &amp;compartilhar</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <extracomment>A menu, with Undo, Redo and Pause.</extracomment>
      <translation>&amp;Partida</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <extracomment>The adviser that gives hints and reviews games.</extracomment>
      <translation>&amp;Treinador</translation>
    </message>
    <message>
      <source>&amp;Results</source>
      <translation>&amp;Resultados</translation>
    </message>
    <message>
      <source>&amp;Options</source>
      <translation>&amp;Opções</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Exibir</translation>
    </message>
    <message>
      <source>&amp;Animation</source>
      <translation>&amp;Animação</translation>
    </message>
    <message>
      <source>&amp;Window Style</source>
      <translation>Estilo da &amp;janela</translation>
    </message>
    <message>
      <source>Lan&amp;guage</source>
      <extracomment>In a language with no Latin letters, add (Language), for a player who has come here by mistake.</extracomment>
      <translation>&amp;Idioma</translation>
    </message>
    <message>
      <source>Card Si&amp;ze</source>
      <translation>Tama&amp;nho das cartas</translation>
    </message>
    <message>
      <source>Light or &amp;Dark</source>
      <translation>Claro ou &amp;escuro</translation>
    </message>
    <message>
      <source>S&amp;how</source>
      <translation>M&amp;ostrar</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>Aj&amp;uda</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Nova &amp;partida</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Distribui novas cartas, com as mesmas opções</translation>
    </message>
    <message>
      <source>New</source>
      <extracomment>On the toolbar: a new deal.</extracomment>
      <translation>Nova</translation>
    </message>
    <message>
      <source>&amp;New Game...</source>
      <translation>&amp;Novo jogo...</translation>
    </message>
    <message>
      <source>Choose a game and its options</source>
      <translation>Permite escolher um jogo e suas opções</translation>
    </message>
    <message>
      <source>Games</source>
      <extracomment>On the toolbar: choose a game.</extracomment>
      <translation>Jogos</translation>
    </message>
    <message>
      <source>&amp;Restart This Deal</source>
      <translation>&amp;Reiniciar esta partida</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Recomeça a partida com as mesmas cartas</translation>
    </message>
    <message>
      <source>Select Deal N&amp;umber...</source>
      <translation>&amp;Escolher partida por número...</translation>
    </message>
    <message>
      <source>Play the deal that has a given number</source>
      <translation>Abre a partida com o número informado</translation>
    </message>
    <message>
      <source>&amp;Monthly Mystery...</source>
      <translation>&amp;Mistério do Mês...</translation>
    </message>
    <message>
      <source>Win this month's deals, one after another, to earn its secret word</source>
      <translation>Vença as partidas deste mês, uma após a outra, para ganhar a palavra secreta</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Desfazer</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Desfaz a última jogada</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Refazer</translation>
    </message>
    <message>
      <source>Play the undone move again</source>
      <translation>Refaz a jogada desfeita</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Refazer</translation>
    </message>
    <message>
      <source>Pee&amp;k	P</source>
      <translation>&amp;Espiar	P</translation>
    </message>
    <message>
      <source>Look at the next card of the stock (only with Draw 1)</source>
      <translation>Mostra a próxima carta do monte (só com Comprar 1)</translation>
    </message>
    <message>
      <source>&amp;Auto-finish	A</source>
      <translation>Concluir &amp;automaticamente	A</translation>
    </message>
    <message>
      <source>Play out the rest of the game</source>
      <translation>Joga o resto da partida</translation>
    </message>
    <message>
      <source>Auto-finish</source>
      <translation>Concluir</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pausar</translation>
    </message>
    <message>
      <source>Stop the clock and hide the cards</source>
      <translation>Para o relógio e esconde as cartas</translation>
    </message>
    <message>
      <source>&amp;Open Game...</source>
      <translation>&amp;Abrir partida...</translation>
    </message>
    <message>
      <source>Open a saved game</source>
      <translation>Abre uma partida salva</translation>
    </message>
    <message>
      <source>&amp;Save Game As...</source>
      <translation>&amp;Salvar partida como...</translation>
    </message>
    <message>
      <source>Save this game as a file</source>
      <translation>Salva esta partida em um arquivo</translation>
    </message>
    <message>
      <source>&amp;Copy Game</source>
      <translation>&amp;Copiar partida</translation>
    </message>
    <message>
      <source>Copy this game as text, for a message or a forum</source>
      <translation>Copia esta partida como texto, para uma mensagem ou um fórum</translation>
    </message>
    <message>
      <source>&amp;Paste Game</source>
      <translation>Co&amp;lar partida</translation>
    </message>
    <message>
      <source>Open the game, or the FreeCell board, that is on the clipboard</source>
      <translation>Abre a partida, ou a mesa de FreeCell, que está na área de transferência</translation>
    </message>
    <message>
      <source>&amp;Statistics...</source>
      <translation>&amp;Estatísticas...</translation>
    </message>
    <message>
      <source>Show your results and past games</source>
      <translation>Mostra seus resultados e suas partidas anteriores</translation>
    </message>
    <message>
      <source>Report &amp;Card...</source>
      <extracomment>A certificate of the wins, like a school report.</extracomment>
      <translation>&amp;Boletim...</translation>
    </message>
    <message>
      <source>Show, print or send your secret words and wins</source>
      <translation>Mostra, imprime ou envia suas palavras secretas e vitórias</translation>
    </message>
    <message>
      <source>&amp;Hall of Fame...</source>
      <translation>&amp;Hall da Fama...</translation>
    </message>
    <message>
      <source>Show the best wins of your family or club</source>
      <translation>Mostra as melhores vitórias da sua família ou do seu clube</translation>
    </message>
    <message>
      <source>E&amp;xit</source>
      <translation>&amp;Sair</translation>
    </message>
    <message>
      <source>Leave SolonQt; the game is kept</source>
      <translation>Fecha o SolonQt; a partida fica salva</translation>
    </message>
    <message>
      <source>&amp;Hint	H</source>
      <translation>&amp;Dica	H</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees every card</source>
      <translation>Mostra uma boa jogada, e o motivo, segundo o treinador que vê todas as cartas</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Dica</translation>
    </message>
    <message>
      <source>&amp;Fair Hints</source>
      <extracomment>Fair: given without looking at any hidden card.</extracomment>
      <translation>Dicas &amp;honestas</translation>
    </message>
    <message>
      <source>Take hints from the fair coach, who sees only the cards that you have seen</source>
      <translation>Usa as dicas do treinador honesto, que só vê as cartas que você viu</translation>
    </message>
    <message>
      <source>Coach &amp;Pane</source>
      <extracomment>A panel beside the table.</extracomment>
      <translation>&amp;Painel do treinador</translation>
    </message>
    <message>
      <source>Show your chances and the best moves beside the table, from the fair coach; it counts as an aid</source>
      <translation>Mostra ao lado da mesa suas chances e as melhores jogadas, segundo o treinador honesto; conta como ajuda</translation>
    </message>
    <message>
      <source>&amp;Can I Still Win?</source>
      <translation>Ainda posso &amp;vencer?</translation>
    </message>
    <message>
      <source>Ask the coach who sees every card whether this position can be won</source>
      <translation>Pergunta ao treinador que vê todas as cartas se esta posição tem solução</translation>
    </message>
    <message>
      <source>Re&amp;wind to Winnable</source>
      <translation>&amp;Retroceder até ter solução</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Volta à última posição em que é possível vencer</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Analisar...</translation>
    </message>
    <message>
      <source>Go through this game: your chances, your mistakes, and what was only luck</source>
      <translation>Repassa esta partida: suas chances, seus erros e o que foi apenas sorte</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analisar</translation>
    </message>
    <message>
      <source>&amp;Show Me the Win</source>
      <translation>&amp;Mostrar como vencer</translation>
    </message>
    <message>
      <source>Let the coach play the game out; it is then not your win</source>
      <translation>Deixa o treinador terminar a partida; a vitória então não é sua</translation>
    </message>
    <message>
      <source>Winnable &amp;Lamp</source>
      <extracomment>A light in the status bar.</extracomment>
      <translation>&amp;Luz de solução</translation>
    </message>
    <message>
      <source>Show in the status bar whether the game can still be won</source>
      <translation>Mostra na barra de status se ainda é possível vencer</translation>
    </message>
    <message>
      <source>One-&amp;click Play</source>
      <translation>Jogar com um cli&amp;que</translation>
    </message>
    <message>
      <source>One click plays a card: to a foundation if it can go there, or else to its best place</source>
      <translation>Um clique joga a carta: para a fundação, se ela puder subir, ou então para o melhor lugar</translation>
    </message>
    <message>
      <source>All &amp;Options...</source>
      <translation>Todas as &amp;opções...</translation>
    </message>
    <message>
      <source>Show every option in one window</source>
      <translation>Mostra todas as opções em uma só janela</translation>
    </message>
    <message>
      <source>&amp;Cards and Table...</source>
      <translation>&amp;Cartas e mesa...</translation>
    </message>
    <message>
      <source>Choose the card faces, the card back, the table and the volume</source>
      <translation>Permite escolher as faces e o verso das cartas, a mesa e o volume</translation>
    </message>
    <message>
      <source>&amp;Left-handed Layout</source>
      <translation>&amp;Mesa para canhotos</translation>
    </message>
    <message>
      <source>Mirror the table, with the stock on the other side</source>
      <translation>Espelha a mesa, com o monte do outro lado</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Som</translation>
    </message>
    <message>
      <source>Play quiet sounds</source>
      <translation>Toca sons discretos</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>&amp;Tela cheia</translation>
    </message>
    <message>
      <source>Fill the screen with the table</source>
      <translation>Preenche a tela com a mesa</translation>
    </message>
    <message>
      <source>&amp;Off</source>
      <extracomment>Of the animation.</extracomment>
      <translation>&amp;Desligada</translation>
    </message>
    <message>
      <source>Cards move at once</source>
      <translation>As cartas se movem na hora</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;Rápida</translation>
    </message>
    <message>
      <source>Cards move quickly</source>
      <translation>As cartas se movem depressa</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Normal</translation>
    </message>
    <message>
      <source>Cards move at the usual speed</source>
      <translation>As cartas se movem na velocidade normal</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Lenta</translation>
    </message>
    <message>
      <source>Cards move slowly</source>
      <translation>As cartas se movem devagar</translation>
    </message>
    <message>
      <source>&amp;Classic</source>
      <translation>&amp;Clássico</translation>
    </message>
    <message>
      <source>Grey, bevelled menus and dialogs</source>
      <translation>Menus e caixas de diálogo cinza, em relevo</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <extracomment>Of the window style.</extracomment>
      <translation>&amp;Sistema</translation>
    </message>
    <message>
      <source>Menus and dialogs like those of your other programs</source>
      <translation>Menus e caixas de diálogo como os dos seus outros programas</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>Como &amp;jogar</translation>
    </message>
    <message>
      <source>Show the rules of this game</source>
      <translation>Mostra as regras deste jogo</translation>
    </message>
    <message>
      <source>&amp;Contents</source>
      <translation>&amp;Conteúdo</translation>
    </message>
    <message>
      <source>Open the manual at its first page</source>
      <translation>Abre o manual na primeira página</translation>
    </message>
    <message>
      <source>&amp;Keyboard</source>
      <translation>&amp;Teclado</translation>
    </message>
    <message>
      <source>Show how to play with the keyboard</source>
      <translation>Mostra como jogar com o teclado</translation>
    </message>
    <message>
      <source>&amp;About SolonQt...</source>
      <translation>&amp;Sobre o SolonQt...</translation>
    </message>
    <message>
      <source>Show the version and the licences</source>
      <translation>Mostra a versão e as licenças</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>&amp;Voltar à sua partida</translation>
    </message>
    <message>
      <source>Return to the unfinished game that is waiting for you</source>
      <translation>Volta à partida inacabada que está esperando por você</translation>
    </message>
    <message>
      <source>Send &amp;Cards Up</source>
      <translation>&amp;Subir cartas</translation>
    </message>
    <message>
      <source>Send Up</source>
      <extracomment>On the toolbar: play cards to the foundations.</extracomment>
      <translation>Subir</translation>
    </message>
    <message>
      <source>Play every card that can go to a foundation now</source>
      <translation>Joga todas as cartas que já podem ir para as fundações</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>E&amp;ncerrar partida</translation>
    </message>
    <message>
      <source>Stop playing this deal, and see how far you got</source>
      <translation>Encerra esta partida e mostra até onde você chegou</translation>
    </message>
    <message>
      <source>&amp;Finish Won Games Automatically</source>
      <translation>Concluir partidas &amp;ganhas automaticamente</translation>
    </message>
    <message>
      <source>Once a game is sure to be won, the last cards play themselves</source>
      <translation>Quando a vitória está garantida, as últimas cartas sobem sozinhas</translation>
    </message>
    <message>
      <source>&amp;Reset Vegas Total...</source>
      <translation>&amp;Zerar total de Vegas...</translation>
    </message>
    <message>
      <source>Start the running Vegas total again from zero</source>
      <translation>Recomeça do zero o total acumulado de Vegas</translation>
    </message>
    <message>
      <source>&amp;Toolbar</source>
      <translation>&amp;Barra de ferramentas</translation>
    </message>
    <message>
      <source>Show the buttons above the table</source>
      <translation>Mostra os botões acima da mesa</translation>
    </message>
    <message>
      <source>Typing &amp;Prompts</source>
      <translation>Guia de &amp;digitação</translation>
    </message>
    <message>
      <source>Show the move being typed, and the keys that work now</source>
      <translation>Mostra a jogada que está sendo digitada e as teclas que funcionam no momento</translation>
    </message>
    <message>
      <source>Pile &amp;Numbers</source>
      <translation>&amp;Números das pilhas</translation>
    </message>
    <message>
      <source>Show the numbers and letters to type for each pile</source>
      <translation>Mostra o número ou a letra a digitar para cada pilha</translation>
    </message>
    <message>
      <source>&amp;Today...</source>
      <translation>&amp;Hoje...</translation>
    </message>
    <message>
      <source>Today's deals, puzzle and goals, and your streak</source>
      <translation>As partidas, o exercício e as metas de hoje, e a sua série</translation>
    </message>
    <message>
      <source>Today</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Hoje</translation>
    </message>
    <message>
      <source>Tr&amp;aining...</source>
      <translation>Tr&amp;einamento...</translation>
    </message>
    <message>
      <source>Solve puzzles that suit your strength, and your own past mistakes</source>
      <translation>Traz exercícios do seu nível e os erros que você já cometeu</translation>
    </message>
    <message>
      <source>&amp;Tutor</source>
      <translation>&amp;Tutor</translation>
    </message>
    <message>
      <source>Stop at a mistake, say why, and offer to take it back; it counts as an aid</source>
      <translation>Avisa de um erro, explica o motivo e se oferece para desfazê-lo; conta como ajuda</translation>
    </message>
    <message>
      <source>Show the &amp;Seen Stock</source>
      <translation>Mostrar o &amp;monte visto</translation>
    </message>
    <message>
      <source>Show the stock cards that you have seen, in order; it counts as an aid</source>
      <translation>Mostra, em ordem, as cartas do monte que você já viu; conta como ajuda</translation>
    </message>
    <message>
      <source>&amp;Awards...</source>
      <translation>&amp;Conquistas...</translation>
    </message>
    <message>
      <source>Show the awards that you have earned, and those still to earn</source>
      <translation>Mostra as conquistas que você já tem e as que ainda faltam</translation>
    </message>
    <message>
      <source>&amp;Larger	+</source>
      <extracomment>Of the cards.</extracomment>
      <translation>&amp;Aumentar	+</translation>
    </message>
    <message>
      <source>Make the cards larger, as far as they fit; Ctrl and the mouse wheel do it too</source>
      <translation>Aumenta as cartas até onde couberem; Ctrl com a roda do mouse faz o mesmo</translation>
    </message>
    <message>
      <source>&amp;Smaller	-</source>
      <extracomment>Of the cards.</extracomment>
      <translation>&amp;Diminuir	-</translation>
    </message>
    <message>
      <source>Make the cards smaller; Ctrl and the mouse wheel do it too</source>
      <translation>Diminui as cartas; Ctrl com a roda do mouse faz o mesmo</translation>
    </message>
    <message>
      <source>&amp;Normal Size</source>
      <translation>Tamanho &amp;normal</translation>
    </message>
    <message>
      <source>Give the cards their usual size</source>
      <translation>Devolve às cartas o tamanho normal</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Claro</translation>
    </message>
    <message>
      <source>Dark text in light windows</source>
      <translation>Texto escuro em janelas claras</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Escuro</translation>
    </message>
    <message>
      <source>Light text in dark windows</source>
      <translation>Texto claro em janelas escuras</translation>
    </message>
    <message>
      <source>As the &amp;System</source>
      <translation>Como o &amp;sistema</translation>
    </message>
    <message>
      <source>Light or dark, as your other programs are</source>
      <translation>Claro ou escuro, como os seus outros programas</translation>
    </message>
    <message>
      <source>&amp;Mouse or Keys...</source>
      <translation>Mouse ou &amp;teclado...</translation>
    </message>
    <message>
      <source>Set several options at once, for playing as in Windows or as in 1992</source>
      <translation>Ajusta várias opções de uma vez, para jogar como no Windows ou como em 1992</translation>
    </message>
    <message>
      <source>Ask Before &amp;Giving Up</source>
      <translation>Perguntar antes de &amp;desistir</translation>
    </message>
    <message>
      <source>Ask before a new deal or End Game makes this game a loss</source>
      <translation>Pergunta antes que Nova partida ou Encerrar partida façam desta uma derrota</translation>
    </message>
  </context>
  <context>
    <name>Medals</name>
    <message>
      <source>The month's bronze medal is yours!</source>
      <translation>A medalha de bronze do mês é sua!</translation>
    </message>
    <message>
      <source>The month's silver medal is yours!</source>
      <translation>A medalha de prata do mês é sua!</translation>
    </message>
    <message>
      <source>The month's gold medal is yours!</source>
      <translation>A medalha de ouro do mês é sua!</translation>
    </message>
    <message>
      <source>Bronze for {month}</source>
      <extracomment>{month} is such as "March 2027".</extracomment>
      <translation>Bronze em {month}</translation>
    </message>
    <message>
      <source>Silver for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Prata em {month}</translation>
    </message>
    <message>
      <source>Gold for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Ouro em {month}</translation>
    </message>
    <message>
      <source>Every day of the month: a trophy is yours!</source>
      <translation>Todos os dias do mês: o troféu é seu!</translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for bronze.</source>
      <extracomment>Follows "3 days won."</extracomment>
      <translation>
        <numerusform>Falta %n dia para o bronze.</numerusform>
        <numerusform>Faltam %n dias para o bronze.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for silver.</source>
      <translation>
        <numerusform>Falta %n dia para a prata.</numerusform>
        <numerusform>Faltam %n dias para a prata.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for gold.</source>
      <translation>
        <numerusform>Falta %n dia para o ouro.</numerusform>
        <numerusform>Faltam %n dias para o ouro.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for a trophy.</source>
      <translation>
        <numerusform>Falta %n dia para o troféu.</numerusform>
        <numerusform>Faltam %n dias para o troféu.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) won.</source>
      <translation>
        <numerusform>Dias ganhos: %n.</numerusform>
        <numerusform>Dias ganhos: %n.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>&amp;Do not ask again</source>
      <translation>Não &amp;perguntar de novo</translation>
    </message>
    <message>
      <source>The file {file} cannot be saved ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Não foi possível salvar o arquivo {file} ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>MouseOrKeysDialog</name>
    <message>
      <source>As in Windows, with the mouse</source>
      <translation>Como no Windows, com o mouse</translation>
    </message>
    <message>
      <source>One click plays a card. Won games finish themselves, and sound is on.</source>
      <translation>Um clique joga a carta. As partidas ganhas terminam sozinhas, e o som fica ligado.</translation>
    </message>
    <message>
      <source>As in 1992, with the keys</source>
      <translation>Como em 1992, com o teclado</translation>
    </message>
    <message>
      <source>Type your moves on a quiet table, with numbered piles and prompts.</source>
      <translation>Digite suas jogadas em uma mesa silenciosa, com pilhas numeradas e guia de digitação.</translation>
    </message>
    <message>
      <source>Mouse or Keys</source>
      <translation>Mouse ou teclado</translation>
    </message>
    <message>
      <source>How do you like to play?</source>
      <translation>Como você gosta de jogar?</translation>
    </message>
    <message>
      <source>Click one, or press M or K. Mouse and keys both work either way, and the menus can change it all.</source>
      <extracomment>M and K are keys, and stay: mouse and keys.</extracomment>
      <translation>Clique, ou tecle M (mouse) ou K (teclado). Os dois sempre funcionam, e tudo se ajusta nos menus.</translation>
    </message>
  </context>
  <context>
    <name>MoveList</name>
    <message>
      <source>The deal</source>
      <extracomment>The cards as they were dealt, before the first move.</extracomment>
      <translation>Posição inicial</translation>
    </message>
    <message>
      <source>{number}. {move}</source>
      <extracomment>A numbered move, such as "12. Nine of clubs to column 3". {move} is a move.</extracomment>
      <translation>{number}. {move}</translation>
    </message>
  </context>
  <context>
    <name>Moves</name>
    <message>
      <source>{pile} now shows {card}</source>
      <extracomment>Spoken: {card} is the new top card of {pile}.</extracomment>
      <translation>{pile:def} agora mostra {card:def}</translation>
    </message>
    <message>
      <source>draw from the stock</source>
      <extracomment>Moves as a list of moves names them. They are not orders.</extracomment>
      <translation>compra do monte</translation>
    </message>
    <message>
      <source>turn the waste over</source>
      <translation>descarte de volta ao monte</translation>
    </message>
    <message>
      <source>redeal</source>
      <extracomment>A move: the cards are gathered and dealt again.</extracomment>
      <translation>redistribuição</translation>
    </message>
    <message>
      <source>deal a new row</source>
      <translation>nova fileira</translation>
    </message>
    <message>
      <source>{card} with {other}</source>
      <extracomment>A move: the two cards leave as a pair. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} com {other}</translation>
    </message>
    <message>
      <source>{card} to the foundation</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} para a fundação</translation>
    </message>
    <message>
      <source>{card} to the discard pile</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} para a pilha de saída</translation>
    </message>
    <message>
      <source>{card} to {pile}</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} para {pile:def}</translation>
    </message>
    <message>
      <source>{card} from {source} to {pile}</source>
      <extracomment>A move: "seven of spades from column 1 to column 6". {card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>{card} {source:de} para {pile:def}</translation>
    </message>
    <message>
      <source>drew {cards}</source>
      <extracomment>Spoken after a draw. {cards} is a list of cards.</extracomment>
      <translation>comprou {cards}</translation>
    </message>
    <message>
      <source>a suit of {suit} is finished</source>
      <extracomment>Spoken in Spider, when a run from king to ace leaves the table. {suit} is such as "hearts".</extracomment>
      <translation>um naipe de {suit} está completo</translation>
    </message>
  </context>
  <context>
    <name>MysteryDialog</name>
    <message>
      <source>{month}, Extra Mystery</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}, Mistério Extra</translation>
    </message>
    <message>
      <source>{month} (solved)</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month} (resolvido)</translation>
    </message>
    <message>
      <source>&amp;Open the Envelope</source>
      <translation>&amp;Abrir o envelope</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Jogar</translation>
    </message>
    <message>
      <source>Deal {number}, won</source>
      <extracomment>{number} counts the deals of the mystery, from 1.</extracomment>
      <translation>Partida {number}, ganha</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Partida {number}</translation>
    </message>
    <message>
      <source>Solved! The month's secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Resolvido! A palavra secreta do mês é {word}.</translation>
    </message>
    <message numerus="yes">
      <source>Every deal can be won, and each is harder than the last. Win all %n to earn the month's secret word.</source>
      <translation>
        <numerusform>A partida tem solução. Vença %n para ganhar a palavra secreta do mês.</numerusform>
        <numerusform>Todas as partidas têm solução, e cada uma é mais difícil que a anterior. Vença as %n para ganhar a palavra secreta do mês.</numerusform>
      </translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Mistério do Mês</translation>
    </message>
    <message>
      <source>&amp;Month:</source>
      <translation>&amp;Mês:</translation>
    </message>
    <message>
      <source>Sealed envelope</source>
      <translation>Envelope lacrado</translation>
    </message>
    <message>
      <source>This month's game is sealed inside. Win its run of deals to earn the month's secret word.</source>
      <translation>O jogo deste mês está lacrado aqui dentro. Vença a série de partidas para ganhar a palavra secreta do mês.</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fechar</translation>
    </message>
  </context>
  <context>
    <name>Narrator</name>
    <message>
      <source>Type a move, or use the arrows and Space. W reads the whole table, L lists the legal moves, and F1 opens the help.</source>
      <translation>Digite uma jogada, ou use as setas e Espaço. W lê a mesa inteira, L lista as jogadas válidas e F1 abre a ajuda.</translation>
    </message>
    <message>
      <source>Undone: {move}.</source>
      <extracomment>{move} is such as "five of clubs to column 3".</extracomment>
      <translation>Jogada desfeita: {move}.</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>A partida continua.</translation>
    </message>
    <message>
      <source>Picked up the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Você pegou {card:def}.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <extracomment>Of a half-typed move, or of cards that were picked up and put back.</extracomment>
      <translation>Cancelado.</translation>
    </message>
    <message numerus="yes">
      <source>And %n more move(s).</source>
      <translation>
        <numerusform>E mais %n jogada.</numerusform>
        <numerusform>E mais %n jogadas.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>NewGameDialog</name>
    <message>
      <source>Games</source>
      <translation>Jogos</translation>
    </message>
    <message>
      <source>The Best Known</source>
      <extracomment>A heading over Klondike, Spider, FreeCell and a few more.</extracomment>
      <translation>Os mais conhecidos</translation>
    </message>
    <message>
      <source>Your Games</source>
      <extracomment>A heading over Klondike, Canfield, and the player's favourite and recent games.</extracomment>
      <translation>Seus jogos</translation>
    </message>
    <message>
      <source>No game has that name.</source>
      <translation>Nenhum jogo tem esse nome.</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <extracomment>Games won, of those played. It has room for about 18 letters.</extracomment>
      <translation>Venceu {won} de {played}</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Ainda não jogado</translation>
    </message>
    <message>
      <source>{deal} is waiting at move {number}.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>A partida {deal} está parada na jogada {number}.</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Novo jogo</translation>
    </message>
    <message>
      <source>Which game shall we deal?</source>
      <translation>O que vamos jogar?</translation>
    </message>
    <message>
      <source>Find a game</source>
      <translation>Buscar um jogo</translation>
    </message>
    <message>
      <source>Type a game's name to find it</source>
      <translation>Digite o nome de um jogo</translation>
    </message>
    <message>
      <source>Favourite &amp;game</source>
      <extracomment>A check box: this game is one of the player's favourites.</extracomment>
      <translation>&amp;Jogo favorito</translation>
    </message>
    <message>
      <source>K&amp;ind of deal:</source>
      <translation>Tipo de pa&amp;rtida:</translation>
    </message>
    <message>
      <source>C&amp;ontinue</source>
      <translation>R&amp;etomar</translation>
    </message>
    <message>
      <source>&amp;Deal</source>
      <extracomment>A button: deal the cards.</extracomment>
      <translation>Distri&amp;buir</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
  </context>
  <context>
    <name>OptionControls</name>
    <message>
      <source>Other Options</source>
      <extracomment>A heading over those of a game's options that are only on or off.</extracomment>
      <translation>Outras opções</translation>
    </message>
  </context>
  <context>
    <name>Options</name>
    <message>
      <source>&amp;Draw</source>
      <extracomment>A heading: how many cards are drawn at a time.</extracomment>
      <translation>&amp;Compra</translation>
    </message>
    <message>
      <source>Draw &amp;1</source>
      <translation>Comprar &amp;1</translation>
    </message>
    <message>
      <source>Turn one card at a time from the stock</source>
      <translation>Vira uma carta do monte de cada vez</translation>
    </message>
    <message>
      <source>Draw &amp;3</source>
      <translation>Comprar &amp;3</translation>
    </message>
    <message>
      <source>Turn three cards at a time from the stock</source>
      <translation>Vira três cartas do monte de cada vez</translation>
    </message>
    <message>
      <source>&amp;Scoring</source>
      <translation>&amp;Pontuação</translation>
    </message>
    <message>
      <source>St&amp;andard</source>
      <translation>Pa&amp;drão</translation>
    </message>
    <message>
      <source>Score points for each useful move</source>
      <translation>Cada jogada útil vale pontos</translation>
    </message>
    <message>
      <source>&amp;Vegas (Dollars)</source>
      <translation>&amp;Vegas (dólares)</translation>
    </message>
    <message>
      <source>Pay $52 a deal and win $5 for each foundation card</source>
      <translation>Você paga $52 por partida e ganha $5 por carta nas fundações</translation>
    </message>
    <message>
      <source>&amp;None</source>
      <extracomment>No scoring.</extracomment>
      <translation>&amp;Nenhuma</translation>
    </message>
    <message>
      <source>Keep no score</source>
      <translation>Não conta pontos</translation>
    </message>
    <message>
      <source>Vegas scoring</source>
      <translation>Pontuação Vegas</translation>
    </message>
    <message>
      <source>No scoring</source>
      <translation>Sem pontuação</translation>
    </message>
    <message>
      <source>&amp;Unlimited</source>
      <extracomment>Passes through the stock.</extracomment>
      <translation>&amp;Ilimitadas</translation>
    </message>
    <message>
      <source>Go through the stock as often as you like</source>
      <translation>Passe pelo monte quantas vezes quiser</translation>
    </message>
    <message>
      <source>&amp;Passes Through the Stock</source>
      <translation>Passadas pelo &amp;monte</translation>
    </message>
    <message>
      <source>One pass</source>
      <translation>Uma passada</translation>
    </message>
    <message>
      <source>Three passes</source>
      <translation>Três passadas</translation>
    </message>
    <message>
      <source>&amp;Limited to 3</source>
      <translation>A&amp;té 3</translation>
    </message>
    <message>
      <source>Three passes through the stock, as in the casino</source>
      <translation>Três passadas pelo monte, como no cassino</translation>
    </message>
    <message>
      <source>Let Part of a &amp;Run Move</source>
      <translation>Dei&amp;xar mover parte da sequência</translation>
    </message>
    <message>
      <source>Let any part of a column move to another</source>
      <translation>Permite mover qualquer parte de uma coluna para outra</translation>
    </message>
    <message>
      <source>Part of a run may move</source>
      <translation>Move parte da sequência</translation>
    </message>
    <message>
      <source>King and Ace Are &amp;Neighbours</source>
      <translation>Rei e ás são &amp;vizinhos</translation>
    </message>
    <message>
      <source>Let kings and aces be played on each other</source>
      <translation>Permite jogar reis e ases uns sobre os outros</translation>
    </message>
    <message>
      <source>King and ace are neighbours</source>
      <translation>Rei e ás são vizinhos</translation>
    </message>
    <message>
      <source>&amp;Limited to 3 (1 with Draw 1)</source>
      <translation>A&amp;té 3 (1 com Comprar 1)</translation>
    </message>
    <message>
      <source>One pass with draw 1, three passes with draw 3</source>
      <translation>Uma passada com Comprar 1, três com Comprar 3</translation>
    </message>
    <message>
      <source>Let Foundation Cards Come &amp;Back</source>
      <translation>Deixar cartas voltarem da &amp;fundação</translation>
    </message>
    <message>
      <source>Let a foundation card come back to a column</source>
      <translation>Permite que uma carta da fundação volte para uma coluna</translation>
    </message>
    <message>
      <source>Foundation cards come back</source>
      <translation>Cartas voltam da fundação</translation>
    </message>
    <message>
      <source>&amp;Suits</source>
      <translation>&amp;Naipes</translation>
    </message>
    <message>
      <source>&amp;1 Suit</source>
      <translation>&amp;1 naipe</translation>
    </message>
    <message>
      <source>Spades only: the easy game</source>
      <translation>Só espadas: o jogo fácil</translation>
    </message>
    <message>
      <source>&amp;2 Suits</source>
      <translation>&amp;2 naipes</translation>
    </message>
    <message>
      <source>Spades and hearts: a fair fight</source>
      <translation>Espadas e copas: uma disputa equilibrada</translation>
    </message>
    <message>
      <source>&amp;4 Suits</source>
      <translation>&amp;4 naipes</translation>
    </message>
    <message>
      <source>All four suits: the hard game</source>
      <translation>Os quatro naipes: o jogo difícil</translation>
    </message>
    <message>
      <source>Usual rules</source>
      <translation>Regras normais</translation>
    </message>
    <message>
      <source>&amp;Timed Game</source>
      <translation>Contra o re&amp;lógio</translation>
    </message>
    <message>
      <source>Time lowers the score, and a quick win earns a bonus</source>
      <translation>O tempo reduz a pontuação, e uma vitória rápida rende um bônus</translation>
    </message>
    <message>
      <source>Cu&amp;mulative Vegas Score</source>
      <translation>Ac&amp;umular pontuação Vegas</translation>
    </message>
    <message>
      <source>Carry the Vegas total from game to game</source>
      <translation>Mantém o total de Vegas de uma partida para outra</translation>
    </message>
    <message>
      <source>Deal only games that have been proved winnable</source>
      <translation>Distribui só partidas com solução comprovada</translation>
    </message>
    <message>
      <source>&amp;Any Deal</source>
      <translation>&amp;Qualquer partida</translation>
    </message>
    <message>
      <source>Shuffle and deal, whether or not the game can be won</source>
      <translation>Embaralha e distribui, tenha a partida solução ou não</translation>
    </message>
    <message>
      <source>Winnable: &amp;Easy</source>
      <translation>Com solução: &amp;fácil</translation>
    </message>
    <message>
      <source>Winnable: &amp;Medium</source>
      <translation>Com solução: &amp;média</translation>
    </message>
    <message>
      <source>Winnable: &amp;Hard</source>
      <translation>Com solução: &amp;difícil</translation>
    </message>
    <message>
      <source>&amp;Winnable Deals Only</source>
      <translation>&amp;Só partidas com solução</translation>
    </message>
    <message>
      <source>O&amp;ff</source>
      <extracomment>Of auto-place.</extracomment>
      <translation>Desli&amp;gada</translation>
    </message>
    <message>
      <source>Cards go to the foundations only when you send them</source>
      <translation>As cartas só vão para as fundações quando você manda</translation>
    </message>
    <message>
      <source>Saf&amp;e Cards</source>
      <translation>Cartas &amp;seguras</translation>
    </message>
    <message>
      <source>Cards go up by themselves when that cannot lose the game</source>
      <translation>As cartas sobem sozinhas quando isso não põe a partida em risco</translation>
    </message>
    <message>
      <source>All &amp;Cards</source>
      <translation>T&amp;odas as cartas</translation>
    </message>
    <message>
      <source>Every card goes up as soon as it can</source>
      <translation>Cada carta sobe assim que possível</translation>
    </message>
    <message>
      <source>&amp;Auto-place</source>
      <extracomment>A heading: which cards go to the foundations by themselves.</extracomment>
      <translation>Subida &amp;automática</translation>
    </message>
  </context>
  <context>
    <name>OptionsDialog</name>
    <message>
      <source>Play</source>
      <extracomment>A tab of All Options: how cards are played.</extracomment>
      <translation>Partida</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Treinador</translation>
    </message>
    <message>
      <source>View</source>
      <extracomment>A tab of All Options, with what the View menu has.</extracomment>
      <translation>Exibir</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <source>Look and Sound</source>
      <translation>Aparência e som</translation>
    </message>
    <message>
      <source>All Options</source>
      <translation>Todas as opções</translation>
    </message>
  </context>
  <context>
    <name>OptionsMenu</name>
    <message>
      <source>Reset the Vegas total of {total}? The deal in play stays in it.</source>
      <extracomment>{total} is a sum of money, such as -$52.</extracomment>
      <translation>Zerar o total de Vegas, que está em {total}? A partida em andamento continua contando nele.</translation>
    </message>
    <message>
      <source>Reset Total</source>
      <translation>Zerar total</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
  </context>
  <context>
    <name>Other words</name>
    <message>
      <source>autocomplete, auto solve, auto win, finish automatically</source>
      <extracomment>Not shown. What players may type into the help's search to find one subject, apart by commas. Give the words of your language, as many as you like; so too in those below.</extracomment>
      <translation>autocompletar, concluir automaticamente, terminar sozinho, finalizar automaticamente</translation>
    </message>
    <message>
      <source>autoplay, auto move, auto collect</source>
      <translation>subida automática, jogada automática, mover automaticamente, recolher cartas</translation>
    </message>
    <message>
      <source>new game, restart, random deal</source>
      <translation>novo jogo, nova partida, reiniciar, recomeçar, partida aleatória</translation>
    </message>
    <message>
      <source>resign, surrender, forfeit, quit, do not ask again, confirmation</source>
      <translation>desistir, abandonar, render-se, não perguntar de novo, confirmação</translation>
    </message>
    <message>
      <source>unlimited undo, take back a move</source>
      <translation>desfazer ilimitado, desfazer jogada, voltar jogada</translation>
    </message>
    <message>
      <source>game number, select game, seed</source>
      <translation>número do jogo, número da partida, selecionar jogo, semente</translation>
    </message>
    <message>
      <source>settings, preferences</source>
      <translation>configurações, ajustes, preferências</translation>
    </message>
    <message>
      <source>tap to move, click to move, single click, single tap, one tap, quick play</source>
      <translation>tocar para mover, clicar para mover, clique único, um toque, jogo rápido</translation>
    </message>
    <message>
      <source>double click, double tap, touch screen</source>
      <translation>clique duplo, duplo clique, toque duplo, tela sensível ao toque, touch</translation>
    </message>
    <message>
      <source>hotkey</source>
      <translation>atalho, tecla de atalho</translation>
    </message>
    <message>
      <source>tutorial, how to play</source>
      <translation>tutorial, como jogar, iniciante</translation>
    </message>
    <message>
      <source>draw one, draw three, turn one, turn three, turn 1, turn 3, flip 3</source>
      <translation>comprar uma, comprar três, virar uma, virar três, virar 1, virar 3, de três em três</translation>
    </message>
    <message>
      <source>glossary, tableau, draw pile, home cell</source>
      <translation>glossário, vocabulário, tableau, estoque, pilha de compra, base</translation>
    </message>
    <message>
      <source>favorite, change game</source>
      <translation>favorito, trocar de jogo, mudar de jogo</translation>
    </message>
    <message>
      <source>winnable deals only, solvable, winning deals, difficulty, easy, level</source>
      <translation>só partidas com solução, solucionável, vencível, dificuldade, fácil, nível</translation>
    </message>
    <message>
      <source>tactics, exercises, drills, Elo</source>
      <translation>tática, exercícios, problemas, quebra-cabeças, Elo</translation>
    </message>
    <message>
      <source>no more moves, out of moves</source>
      <translation>não há mais jogadas, sem movimentos, travado</translation>
    </message>
    <message>
      <source>teacher, blunder check, warn of mistakes</source>
      <translation>professor, avisar de erros, alerta de erro</translation>
    </message>
    <message>
      <source>card counting, card tracker, deck order</source>
      <translation>contar cartas, contagem de cartas, ordem do monte</translation>
    </message>
    <message>
      <source>solver, solution, cheat</source>
      <translation>solucionador, solução, resolver, trapaça</translation>
    </message>
    <message>
      <source>cardset, custom cards, import deck</source>
      <translation>conjunto de cartas, cartas personalizadas, importar baralho</translation>
    </message>
    <message>
      <source>photo, custom back, own image</source>
      <translation>foto, verso personalizado, imagem própria</translation>
    </message>
    <message>
      <source>theme, skin, background, wallpaper, card back, change deck, colorblind</source>
      <translation>tema, fundo, papel de parede, verso, trocar baralho, daltônico, daltonismo</translation>
    </message>
    <message>
      <source>zoom, big cards, bigger cards, fullscreen, lefty</source>
      <translation>zoom, cartas grandes, cartas maiores, tela cheia, canhoto</translation>
    </message>
    <message>
      <source>dark mode, night mode, dark theme</source>
      <translation>modo escuro, modo noturno, tema escuro</translation>
    </message>
    <message>
      <source>mute, music, sound effects</source>
      <translation>mudo, silenciar, música, efeitos sonoros</translation>
    </message>
    <message>
      <source>timer, stopwatch</source>
      <translation>relógio, cronômetro, temporizador</translation>
    </message>
    <message>
      <source>stats, high score, win percentage</source>
      <translation>estatísticas, recorde, maior pontuação, porcentagem de vitórias</translation>
    </message>
    <message>
      <source>resume, autosave</source>
      <translation>retomar, continuar, salvamento automático</translation>
    </message>
    <message>
      <source>daily challenge, events, streak</source>
      <translation>desafio diário, eventos, série, sequência de dias</translation>
    </message>
    <message>
      <source>achievement, badge, trophy, trophies</source>
      <translation>conquista, emblema, prêmio, troféu, troféus</translation>
    </message>
    <message>
      <source>leaderboard</source>
      <translation>classificação, ranking, placar de líderes</translation>
    </message>
  </context>
  <context>
    <name>PageView</name>
    <message>
      <source>Link: {words}</source>
      <translation>Link: {words}</translation>
    </message>
  </context>
  <context>
    <name>Panels</name>
    <message>
      <source>Try the puzzle first. Then the coach will talk.</source>
      <translation>Tente o exercício primeiro. Depois o treinador fala.</translation>
    </message>
    <message>
      <source>The Coach pane is open. Tab leads to its moves.</source>
      <translation>O painel do treinador está aberto. Tab leva às jogadas dele.</translation>
    </message>
    <message>
      <source>The Coach pane will open when you leave the puzzles.</source>
      <translation>O painel do treinador será aberto quando você sair dos exercícios.</translation>
    </message>
  </context>
  <context>
    <name>Piles</name>
    <message>
      <source>foundation of clubs</source>
      <extracomment>The names of piles have no article. Sentences pick their forms as {pile:form}.</extracomment>
      <translation>fundação de paus|def=a fundação de paus|de=da fundação de paus</translation>
    </message>
    <message>
      <source>foundation of diamonds</source>
      <translation>fundação de ouros|def=a fundação de ouros|de=da fundação de ouros</translation>
    </message>
    <message>
      <source>foundation of hearts</source>
      <translation>fundação de copas|def=a fundação de copas|de=da fundação de copas</translation>
    </message>
    <message>
      <source>foundation of spades</source>
      <translation>fundação de espadas|def=a fundação de espadas|de=da fundação de espadas</translation>
    </message>
    <message>
      <source>stock</source>
      <extracomment>The face-down pile that cards are drawn from.</extracomment>
      <translation>monte|def=o monte|de=do monte</translation>
    </message>
    <message>
      <source>waste</source>
      <extracomment>The face-up pile that drawn cards go to.</extracomment>
      <translation>descarte|def=o descarte|de=do descarte</translation>
    </message>
    <message>
      <source>fan {number}</source>
      <extracomment>A few cards spread sideways, as in La Belle Lucie.</extracomment>
      <translation>leque {number}|def=o leque {number}|de=do leque {number}</translation>
    </message>
    <message>
      <source>place {number}</source>
      <extracomment>A numbered place in a pyramid, a peak or a grid.</extracomment>
      <translation>casa {number}|def=a casa {number}|de=da casa {number}</translation>
    </message>
    <message>
      <source>reserve</source>
      <extracomment>Canfield's pile of thirteen.</extracomment>
      <translation>reserva|def=a reserva|de=da reserva</translation>
    </message>
    <message>
      <source>discard pile</source>
      <extracomment>The one pile that cards are played to in Golf, TriPeaks and Pyramid.</extracomment>
      <translation>pilha de saída|def=a pilha de saída|de=da pilha de saída</translation>
    </message>
    <message>
      <source>finished suit {number}</source>
      <extracomment>A pile: a whole suit that has left the table.</extracomment>
      <translation>naipe completo {number}|def=o naipe completo {number}|de=do naipe completo {number}</translation>
    </message>
    <message>
      <source>foundation at {number} o'clock</source>
      <extracomment>A pile on a clock face.</extracomment>
      <translation>fundação de {number} h|def=a fundação de {number} h|de=da fundação de {number} h</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <extracomment>A free cell, which holds one card.</extracomment>
      <translation>célula {number}|def=a célula {number}|de=da célula {number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>coluna {number}|def=a coluna {number}|de=da coluna {number}</translation>
    </message>
    <message>
      <source>top of the stock</source>
      <extracomment>A pile: the face-up card on the stock.</extracomment>
      <translation>topo do monte|def=o topo do monte|de=do topo do monte</translation>
    </message>
  </context>
  <context>
    <name>PlayMenu</name>
    <message>
      <source>&amp;Hint (Looks at Face-down Cards)</source>
      <extracomment>The Hint item, while hints come from the coach who sees every card.</extracomment>
      <translation>&amp;Dica (olha as cartas ocultas)</translation>
    </message>
    <message>
      <source>You can peek only in a game with Draw 1.</source>
      <translation>Só é possível espiar em uma partida com Comprar 1.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>Não há jogada para desfazer.</translation>
    </message>
    <message>
      <source>This game cannot be finished automatically yet.</source>
      <translation>Ainda não é possível concluir esta partida automaticamente.</translation>
    </message>
    <message>
      <source>The next card is the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>A próxima carta é {card:def}.</translation>
    </message>
  </context>
  <context>
    <name>Podium</name>
    <message>
      <source>The three best wins</source>
      <translation>As três melhores vitórias</translation>
    </message>
    <message>
      <source>Still to be won</source>
      <extracomment>An empty place on the podium.</extracomment>
      <translation>Lugar vago</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>No printer is installed.</source>
      <translation>Não há impressora instalada.</translation>
    </message>
  </context>
  <context>
    <name>PuzzlePanel</name>
    <message>
      <source>All Games</source>
      <translation>Todos os jogos</translation>
    </message>
    <message>
      <source>My Own Mistakes</source>
      <translation>Meus erros</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Resolvidos: {solved} de {count}</translation>
    </message>
    <message>
      <source>&amp;Next Challenge</source>
      <translation>Próximo &amp;desafio</translation>
    </message>
    <message>
      <source>&amp;Next Puzzle</source>
      <translation>Pró&amp;ximo exercício</translation>
    </message>
    <message>
      <source>S&amp;kip</source>
      <translation>Pu&amp;lar</translation>
    </message>
    <message>
      <source>Back to Your &amp;Deal</source>
      <extracomment>"Done" leaves the puzzles.</extracomment>
      <translation>Voltar à &amp;sua partida</translation>
    </message>
    <message>
      <source>&amp;Done</source>
      <translation>&amp;Sair</translation>
    </message>
    <message>
      <source>&amp;Step On</source>
      <translation>&amp;Avançar</translation>
    </message>
    <message>
      <source>From the &amp;Start</source>
      <translation>Do &amp;início</translation>
    </message>
    <message>
      <source>Retr&amp;y</source>
      <translation>De &amp;novo</translation>
    </message>
    <message>
      <source>Puzzles solved</source>
      <translation>Exercícios resolvidos</translation>
    </message>
    <message>
      <source>Puzzles to train</source>
      <translation>Exercícios para treinar</translation>
    </message>
    <message>
      <source>&amp;Back to the Review</source>
      <translation>&amp;Voltar à análise</translation>
    </message>
  </context>
  <context>
    <name>PuzzleWords</name>
    <message>
      <source>Puzzle of the Day</source>
      <translation>Exercício do Dia</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Tentar de novo</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Treinamento</translation>
    </message>
    <message>
      <source>Your rating: {rating}, up {change}</source>
      <translation>Seu nível: {rating}, subiu {change}</translation>
    </message>
    <message>
      <source>Your rating: {rating}, down {change}</source>
      <translation>Seu nível: {rating}, caiu {change}</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Seu nível: {rating}</translation>
    </message>
    <message>
      <source>The habit: {habit}</source>
      <extracomment>{habit} is its title, such as "Keep cells free", as a link to its page.</extracomment>
      <translation>O bom hábito: {habit}</translation>
    </message>
    <message>
      <source>A puzzle is practice. It costs your game nothing.</source>
      <translation>Exercício é treino. Não afeta a sua partida.</translation>
    </message>
    <message>
      <source>That can still be taken back, so play on.</source>
      <translation>Isso ainda tem volta, então continue jogando.</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>O treinador está pensando...</translation>
    </message>
    <message>
      <source>Find the best move</source>
      <translation>Encontre a melhor jogada</translation>
    </message>
    <message>
      <source>Move {number} of your {game} game broke a habit. This position turns on the same habit, and has a clearer answer.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>A jogada {number} da sua partida de {game} contrariou um bom hábito. Esta posição depende do mesmo hábito e tem uma resposta mais clara.</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Encontre uma jogada melhor</translation>
    </message>
    <message>
      <source>In {deal}, move {number} was a mistake: {move}.</source>
      <extracomment>{deal} is such as "Klondike #24", and {move} is "nine of clubs to column 3".</extracomment>
      <translation>Na partida {deal}, a jogada {number} foi um erro: {move}.</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a puzzle is.</extracomment>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Médio</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>This game can still be won, but most moves lose it.</source>
      <translation>Ainda é possível vencer esta partida, mas a maioria das jogadas leva à derrota.</translation>
    </message>
    <message>
      <source>Most moves here spoil your chances.</source>
      <translation>Aqui, a maioria das jogadas prejudica suas chances.</translation>
    </message>
    <message>
      <source>Your answer is your first move that cannot be taken back.</source>
      <translation>Sua resposta é a primeira jogada que não tiver volta.</translation>
    </message>
    <message>
      <source>You may draw as often as you like.</source>
      <translation>Você pode comprar quantas vezes quiser.</translation>
    </message>
    <message>
      <source>Draw with care: the next pass will turn up other cards than this one.</source>
      <translation>Compre com cuidado: na próxima passada vão sair outras cartas.</translation>
    </message>
    <message>
      <source>Solved</source>
      <extracomment>The verdicts on a try at a puzzle.</extracomment>
      <translation>Resolvido</translation>
    </message>
    <message>
      <source>Not that one</source>
      <translation>Não é essa</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>Sua jogada</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>A resposta</translation>
    </message>
    <message>
      <source>That was the last one</source>
      <translation>Esse foi o último</translation>
    </message>
    <message>
      <source>No puzzle here</source>
      <translation>Nenhum exercício aqui</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Resolvidos: {solved} de {count}</translation>
    </message>
    <message>
      <source>There are more puzzles in Training, in the Coach menu.</source>
      <translation>Há mais exercícios em Treinamento, no menu Treinador.</translation>
    </message>
    <message>
      <source>No mistake of yours is waiting just now. Review a game, and its mistakes will come back here until you have solved them.</source>
      <translation>Por enquanto você não tem erros pendentes. Analise uma partida, e os erros dela voltarão aqui até que você os resolva.</translation>
    </message>
    <message>
      <source>Left out, since many moves would do there: move {numbers}.</source>
      <extracomment>{numbers} is a list of one or more moves' numbers, such as "12 and 30".</extracomment>
      <translation>Jogadas deixadas de fora, pois ali muitas outras serviriam: {numbers}.</translation>
    </message>
  </context>
  <context>
    <name>RankedMoves</name>
    <message>
      <source>Best moves</source>
      <translation>Melhores jogadas</translation>
    </message>
    <message>
      <source>The chance of winning is then {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>A chance de vitória fica então em {chance}.</translation>
    </message>
  </context>
  <context>
    <name>Record errors</name>
    <message>
      <source>there are {count} cards here; give one board, of 52 cards</source>
      <translation>há {count} cartas aqui; informe uma só mesa, de 52 cartas</translation>
    </message>
    <message>
      <source>{text} cannot be read as cards; leave only the cards on that line</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>não é possível ler {text} como cartas; deixe só as cartas nessa linha</translation>
    </message>
    <message>
      <source>only boards of FreeCell, Pyramid and TriPeaks can be read; for another game, give a record with a "pack:" line</source>
      <translation>só é possível ler mesas de FreeCell, Pirâmide e TriPeaks; para outro jogo, use um registro com uma linha "pack:"</translation>
    </message>
    <message>
      <source>this shows a game under way; give the cards as they were dealt</source>
      <translation>isto mostra uma partida em andamento; informe as cartas como foram distribuídas</translation>
    </message>
    <message>
      <source>this deal needs rows of {rows} cards, then the stock; it has lines of {counts}</source>
      <translation>esta partida precisa de fileiras de {rows} cartas e, depois, do monte; ela tem linhas de {counts}</translation>
    </message>
    <message>
      <source>the cells hold more cards than there are cells: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>há mais cartas nas células do que cabe nelas: {cards}</translation>
    </message>
    <message>
      <source>the cards do not lie in {columns} columns; give each column a line that starts with a colon</source>
      <translation>as cartas não formam {columns} colunas; ponha cada coluna em uma linha que comece com dois-pontos</translation>
    </message>
    <message>
      <source>deal cannot be {value}; it is a whole number from 1 up, of at most 20 digits</source>
      <translation>deal não pode ser {value}; deve ser um número inteiro a partir de 1, com até 20 dígitos</translation>
    </message>
    <message>
      <source>deal {value} cannot be dealt in this game; "ms" numbers end at 31999 here</source>
      <translation>a partida {value} não existe neste jogo; aqui os números "ms" terminam em 31999</translation>
    </message>
    <message>
      <source>{value} is a deal of another game</source>
      <translation>{value} é uma partida de outro jogo</translation>
    </message>
    <message>
      <source>this is a formatted document; save it as plain text</source>
      <translation>este é um documento formatado; salve-o como texto simples</translation>
    </message>
    <message>
      <source>this is far more text than one game needs</source>
      <translation>isto é muito mais texto do que uma partida precisa</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <extracomment>These start with a small letter. Quoted keys and words of a record stay in English. {cause} is a clause.</extracomment>
      <translation>linha {line}: {cause}</translation>
    </message>
    <message>
      <source>move {number}, {move}, is not legal. {reason}</source>
      <extracomment>{move} is a move. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>a jogada {number}, {move}, não é válida. {reason}</translation>
    </message>
    <message>
      <source>a second record starts here; keep one at a time</source>
      <translation>um segundo registro começa aqui; use um de cada vez</translation>
    </message>
    <message>
      <source>the record is empty</source>
      <translation>o registro está vazio</translation>
    </message>
    <message>
      <source>a game record starts with the line "solonqt 1"</source>
      <translation>o registro de uma partida começa com a linha "solonqt 1"</translation>
    </message>
    <message>
      <source>unknown key {key} is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>a chave desconhecida {key} foi ignorada</translation>
    </message>
    <message>
      <source>{text} is not part of the record and is ignored</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>o trecho {text} não faz parte do registro e foi ignorado</translation>
    </message>
    <message>
      <source>{text} stands among the moves; remove it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>o trecho {text} está no meio das jogadas; remova-o</translation>
    </message>
    <message>
      <source>{text} has no key, such as "moves:", before it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>falta uma chave, como "moves:", antes de {text}</translation>
    </message>
    <message>
      <source>format version {version} needs a newer SolonQt</source>
      <translation>a versão {version} do formato exige um SolonQt mais novo</translation>
    </message>
    <message>
      <source>there is no format version {version}</source>
      <translation>não existe a versão {version} do formato</translation>
    </message>
    <message>
      <source>{text} must come after the line "solonqt 1"</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} deve vir depois da linha "solonqt 1"</translation>
    </message>
    <message>
      <source>{text} is not a card; cards look like AS, 7H, TD or 10D</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} não é uma carta; as cartas são escritas como AS, 7H, TD ou 10D</translation>
    </message>
    <message>
      <source>the pack lacks {missing}, and has {extra} too often</source>
      <extracomment>The placeholders are lists of cards, such as "AS, 7H".</extracomment>
      <translation>o baralho está sem {missing} e tem {extra} em excesso</translation>
    </message>
    <message>
      <source>the pack lacks {missing}</source>
      <translation>o baralho está sem {missing}</translation>
    </message>
    <message>
      <source>the pack has {extra} too often</source>
      <translation>o baralho tem {extra} em excesso</translation>
    </message>
    <message>
      <source>this game cannot start from a "position:"</source>
      <translation>este jogo não pode começar de uma "position:"</translation>
    </message>
    <message>
      <source>{text} must start with the key of a pile, and each is given once</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} deve começar com a tecla de uma pilha, e cada pilha aparece uma só vez</translation>
    </message>
    <message>
      <source>the foundation with {card} does not run up in suit from its ace</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>a fundação com {card:def} não sobe no mesmo naipe a partir do ás</translation>
    </message>
    <message>
      <source>cell {cell} holds more than one card</source>
      <translation>a célula {cell} tem mais de uma carta</translation>
    </message>
    <message>
      <source>in column {column}, no deal or move can have put {card} on {under}</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>na coluna {column}, nenhuma distribuição ou jogada pode ter posto {card} sobre {under}</translation>
    </message>
    <message>
      <source>these moves need a board above them, or a title such as "FreeCell #1"</source>
      <translation>estas jogadas precisam de uma mesa acima delas, ou de um título como "FreeCell #1"</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>não foi possível ler o arquivo ({reason})</translation>
    </message>
    <message>
      <source>a record may be at most 1 MB</source>
      <translation>um registro pode ter no máximo 1 MB</translation>
    </message>
    <message>
      <source>a record may hold at most 50,000 moves</source>
      <translation>um registro pode ter no máximo 50.000 jogadas</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has no "moves:" line</source>
      <translation>o registro parece estar cortado: não tem a linha "moves:"</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has {found} of its {count} moves</source>
      <translation>o registro parece estar cortado: tem {found} de suas {count} jogadas</translation>
    </message>
    <message>
      <source>the record has no "{key}:" line</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>o registro não tem a linha "{key}:"</translation>
    </message>
    <message>
      <source>a record has "{first}:" or "{second}:", but not both</source>
      <translation>um registro tem "{first}:" ou "{second}:", mas não os dois</translation>
    </message>
    <message>
      <source>{key} is given twice, as {first} and as {second}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} aparece duas vezes, como {first} e como {second}</translation>
    </message>
    <message>
      <source>{key} cannot be {value} and is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>a chave {key} não pode ser {value} e foi ignorada</translation>
    </message>
    <message>
      <source>some undone moves are ignored: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>algumas jogadas desfeitas foram ignoradas: {reason}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like 3a, 32 or 1h</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>a jogada {number}, {text}, não foi reconhecida; as jogadas são escritas como 3a, 32 ou 1h</translation>
    </message>
    <message>
      <source>game cannot be {value}; the nearest are: {games}</source>
      <translation>game não pode ser {value}; os mais parecidos são: {games}</translation>
    </message>
    <message>
      <source>{key} cannot be {value}; it is one of: {allowed}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} não pode ser {value}; os valores possíveis são: {allowed}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like S-S, 3-5 or 7-F</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>a jogada {number}, {text}, não foi reconhecida; as jogadas são escritas como S-S, 3-5 ou 7-F</translation>
    </message>
  </context>
  <context>
    <name>Refusals</name>
    <message>
      <source>There are no cards in the stock.</source>
      <translation>Não há cartas no monte.</translation>
    </message>
    <message>
      <source>There are no cards in the waste. Draw first.</source>
      <translation>Não há cartas no descarte. Compre primeiro.</translation>
    </message>
    <message>
      <source>There are no cards in that column.</source>
      <translation>Não há cartas nessa coluna.</translation>
    </message>
    <message>
      <source>There are no cards in that fan.</source>
      <translation>Não há cartas nesse leque.</translation>
    </message>
    <message>
      <source>There are no cards in the reserve.</source>
      <translation>Não há cartas na reserva.</translation>
    </message>
    <message>
      <source>There are no cards on that foundation.</source>
      <translation>Não há cartas nessa fundação.</translation>
    </message>
    <message>
      <source>There are no passes left.</source>
      <translation>Não restam passadas pelo monte.</translation>
    </message>
    <message>
      <source>There are no redeals left.</source>
      <translation>Não restam redistribuições.</translation>
    </message>
    <message>
      <source>That card is not next on the foundation.</source>
      <translation>Essa carta não é a próxima da fundação.</translation>
    </message>
    <message>
      <source>That card is not one above or below the discard.</source>
      <translation>Essa carta não está um valor acima nem abaixo da que está na pilha de saída.</translation>
    </message>
    <message>
      <source>Only a king goes on an empty column.</source>
      <translation>Só um rei pode ocupar uma coluna vazia.</translation>
    </message>
    <message>
      <source>Colours must alternate.</source>
      <translation>As cores devem se alternar.</translation>
    </message>
    <message>
      <source>Suits must match.</source>
      <translation>Os naipes devem ser iguais.</translation>
    </message>
    <message>
      <source>That card is out of sequence.</source>
      <translation>Essa carta está fora de ordem.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are.</source>
      <translation>As cartas das fundações ficam onde estão.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are. The Options menu can let them come back.</source>
      <translation>As cartas das fundações ficam onde estão. No menu Opções, você pode deixar que voltem.</translation>
    </message>
    <message>
      <source>Part of a run cannot move: take the whole column or its top card.</source>
      <translation>Não é possível mover parte de uma sequência: leve a coluna inteira ou a carta de cima.</translation>
    </message>
    <message>
      <source>Only one card at a time can make that move.</source>
      <translation>Essa jogada só pode ser feita com uma carta de cada vez.</translation>
    </message>
    <message>
      <source>That pile does not have that many face-up cards.</source>
      <translation>Essa pilha não tem tantas cartas abertas.</translation>
    </message>
    <message>
      <source>An empty fan stays empty.</source>
      <translation>Um leque vazio continua vazio.</translation>
    </message>
    <message>
      <source>Cards go only to the discard pile.</source>
      <translation>As cartas só vão para a pilha de saída.</translation>
    </message>
    <message>
      <source>Stock cards cannot be played in this game.</source>
      <translation>Neste jogo, as cartas do monte não podem ser jogadas.</translation>
    </message>
    <message>
      <source>Cards cannot be put there.</source>
      <translation>Não é possível pôr cartas aí.</translation>
    </message>
    <message>
      <source>That card has nowhere to go just now.</source>
      <translation>Por enquanto, essa carta não tem para onde ir.</translation>
    </message>
    <message>
      <source>The card is already there.</source>
      <translation>A carta já está aí.</translation>
    </message>
    <message>
      <source>This game has no such pile.</source>
      <translation>Este jogo não tem essa pilha.</translation>
    </message>
    <message>
      <source>After F, name a suit: C, D, H or S.</source>
      <extracomment>The letters are keys, and stay: clubs, diamonds, hearts, spades.</extracomment>
      <translation>Depois de F, indique um naipe: C (paus), D (ouros), H (copas) ou S (espadas).</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>A partida já está ganha.</translation>
    </message>
    <message>
      <source>This game has no stock.</source>
      <translation>Este jogo não tem monte.</translation>
    </message>
    <message>
      <source>That card is face down.</source>
      <translation>Essa carta está virada para baixo.</translation>
    </message>
    <message>
      <source>That card is still covered.</source>
      <translation>Essa carta ainda está coberta.</translation>
    </message>
    <message>
      <source>There is no card in that place.</source>
      <translation>Não há carta nessa casa.</translation>
    </message>
    <message>
      <source>There is no card in that cell.</source>
      <translation>Não há carta nessa célula.</translation>
    </message>
    <message>
      <source>That cell already holds a card.</source>
      <translation>Essa célula já tem uma carta.</translation>
    </message>
    <message>
      <source>Every cell is full.</source>
      <translation>Todas as células estão ocupadas.</translation>
    </message>
    <message>
      <source>A card cannot move from one cell to another.</source>
      <translation>Uma carta não pode passar de uma célula para outra.</translation>
    </message>
    <message>
      <source>After C, give the number of a cell.</source>
      <extracomment>C is a key, and stays.</extracomment>
      <translation>Depois de C, indique o número de uma célula.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in alternating colours.</source>
      <translation>As cartas só se movem juntas em ordem decrescente e cores alternadas.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>As cartas só se movem juntas em ordem decrescente e no mesmo naipe.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in rank.</source>
      <translation>As cartas só se movem juntas em ordem decrescente.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Uma coluna vazia continua vazia.</translation>
    </message>
    <message>
      <source>Only a card one rank below the base goes on an empty column.</source>
      <translation>Só uma carta um valor abaixo do inicial pode ocupar uma coluna vazia.</translation>
    </message>
    <message>
      <source>Cards are not built on each other in this game.</source>
      <translation>Neste jogo, as cartas não são montadas umas sobre as outras.</translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells and columns: only %n can move there.</source>
      <translation>
        <numerusform>A sequência é longa demais para as células e colunas livres: só %n carta pode ir para lá.</numerusform>
        <numerusform>A sequência é longa demais para as células e colunas livres: só %n cartas podem ir para lá.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells: only %n can move.</source>
      <translation>
        <numerusform>A sequência é longa demais para as células livres: só %n carta pode se mover.</numerusform>
        <numerusform>A sequência é longa demais para as células livres: só %n cartas podem se mover.</numerusform>
      </translation>
    </message>
    <message>
      <source>Those two cards do not add up to 13.</source>
      <translation>Essas duas cartas não somam 13.</translation>
    </message>
    <message>
      <source>Only a king leaves alone. Pair this card with one that makes 13.</source>
      <translation>Só o rei sai sozinho. Combine esta carta com outra para somar 13.</translation>
    </message>
    <message>
      <source>No other column shows a higher card of that suit.</source>
      <translation>Nenhuma outra coluna mostra uma carta mais alta desse naipe.</translation>
    </message>
    <message>
      <source>A suit leaves by itself, once it runs from king down to ace.</source>
      <translation>Um naipe sai sozinho quando fica completo, do rei ao ás.</translation>
    </message>
    <message>
      <source>The top row starts with fours, the second with threes and the third with twos.</source>
      <translation>A fileira de cima começa com um quatro, a segunda com um três e a terceira com um dois.</translation>
    </message>
    <message>
      <source>That place takes the card three ranks higher in the same suit.</source>
      <translation>Essa casa aceita a carta três valores acima, do mesmo naipe.</translation>
    </message>
    <message>
      <source>The card there is out of place, so nothing can be built on it.</source>
      <translation>A carta que está aí está fora do lugar, por isso nada pode ir sobre ela.</translation>
    </message>
    <message>
      <source>That place is complete.</source>
      <translation>Essa casa já está completa.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when it is empty.</source>
      <translation>Uma casa da fileira de baixo só aceita uma carta quando está vazia.</translation>
    </message>
    <message>
      <source>Only aces go to the discard pile.</source>
      <translation>Só os ases vão para a pilha de saída.</translation>
    </message>
    <message>
      <source>A card can move only to a gap.</source>
      <translation>Uma carta só pode ir para uma lacuna.</translation>
    </message>
    <message>
      <source>Only a two goes at the start of a row.</source>
      <translation>Só um dois pode ocupar o início de uma fileira.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>Uma lacuna depois de um rei ou de outra lacuna não aceita nada.</translation>
    </message>
    <message>
      <source>That gap takes the card that follows its left neighbour in suit.</source>
      <translation>Essa lacuna aceita a carta seguinte à da esquerda, no mesmo naipe.</translation>
    </message>
    <message>
      <source>Put a card in every column before you deal another row.</source>
      <translation>Ponha uma carta em cada coluna antes de distribuir outra fileira.</translation>
    </message>
  </context>
  <context>
    <name>Remarks</name>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Esta partida tem as mesmas regras para todos.</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>A partida está pausada.</translation>
    </message>
    <message>
      <source>No card can move. Click the stock or press D to redeal.</source>
      <extracomment>D is a key, and stays.</extracomment>
      <translation>Nenhuma carta pode se mover. Clique no monte ou pressione D para redistribuir.</translation>
    </message>
    <message>
      <source>Your {game} game is waiting: {key} returns to it.</source>
      <extracomment>{game} is such as "Klondike", and {key} is "Ctrl+B".</extracomment>
      <translation>Sua partida de {game} está esperando: {key} volta para ela.</translation>
    </message>
    <message>
      <source>This game is won. Press F2 to deal another.</source>
      <translation>Esta partida está ganha. Pressione F2 para começar outra.</translation>
    </message>
    <message>
      <source>This game is over. You can play on, but it no longer counts.</source>
      <translation>Esta partida terminou. Você pode continuar jogando, mas ela não conta mais.</translation>
    </message>
    <message>
      <source>This is practice: it gives no result and no secret word.</source>
      <translation>Isto é um treino: não vale resultado nem palavra secreta.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}. It is your best.</source>
      <translation>A rodada terminou: {total}, para um par de {par}. É o seu recorde.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>A rodada terminou: {total}, para um par de {par}.</translation>
    </message>
    <message>
      <source>The rest of this game can play itself.</source>
      <translation>Esta partida já pode terminar sozinha.</translation>
    </message>
  </context>
  <context>
    <name>Report Card errors</name>
    <message>
      <source>it has no record of the moves</source>
      <translation>ela não tem o registro das jogadas</translation>
    </message>
    <message>
      <source>it has no date that can be read</source>
      <translation>ela não tem uma data legível</translation>
    </message>
    <message>
      <source>its record does not replay: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>não foi possível reproduzir o registro: {reason}</translation>
    </message>
    <message>
      <source>its moves do not win the game</source>
      <translation>as jogadas não levam à vitória</translation>
    </message>
    <message>
      <source>the coach finished the game</source>
      <translation>o treinador concluiu a partida</translation>
    </message>
    <message>
      <source>it was a practice game</source>
      <translation>era uma partida de treino</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>não foi possível ler o arquivo ({reason})</translation>
    </message>
    <message>
      <source>a Report Card may be at most 8 MB</source>
      <translation>um Boletim pode ter no máximo 8 MB</translation>
    </message>
    <message>
      <source>the Report Card has no name on it</source>
      <translation>o Boletim está sem nome</translation>
    </message>
    <message>
      <source>the Report Card holds no wins</source>
      <translation>o Boletim não tem vitórias</translation>
    </message>
    <message>
      <source>a Report Card may hold at most 5,000 wins</source>
      <translation>um Boletim pode ter no máximo 5.000 vitórias</translation>
    </message>
    <message>
      <source>a PDF holds no moves; ask for the file from Save to Send</source>
      <translation>um PDF não contém jogadas; peça o arquivo criado com Salvar para enviar</translation>
    </message>
    <message>
      <source>the Report Card is damaged or cut short; ask for it again</source>
      <translation>o Boletim está danificado ou incompleto; peça-o de novo</translation>
    </message>
    <message>
      <source>this is not a Report Card file</source>
      <translation>este não é um arquivo de Boletim</translation>
    </message>
    <message>
      <source>the file holds more than one Report Card</source>
      <translation>o arquivo contém mais de um Boletim</translation>
    </message>
    <message>
      <source>this Report Card needs a newer SolonQt</source>
      <translation>este Boletim exige um SolonQt mais novo</translation>
    </message>
  </context>
  <context>
    <name>ReportCardDialog</name>
    <message>
      <source>Report Card</source>
      <translation>Boletim</translation>
    </message>
    <message numerus="yes">
      <source>Print &amp;all %n page(s)</source>
      <translation>
        <numerusform>Imprimir &amp;tudo (%n página)</numerusform>
        <numerusform>Imprimir &amp;tudo (%n páginas)</numerusform>
      </translation>
    </message>
    <message>
      <source>The Report Card could not be printed.</source>
      <translation>Não foi possível imprimir o Boletim.</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Salvar como PDF</translation>
    </message>
    <message>
      <source>PDF files (*.pdf)</source>
      <translation>Arquivos PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Type your name first: the Hall of Fame lists it.</source>
      <translation>Digite seu nome primeiro: ele aparece no Hall da Fama.</translation>
    </message>
    <message>
      <source>Save to Send</source>
      <translation>Salvar para enviar</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Boletins (*{suffix})</translation>
    </message>
    <message>
      <source>Send {file} to whoever keeps the Hall of Fame. They take it in there with Import Report Cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Envie {file} a quem cuida do Hall da Fama. Lá, basta usar Importar Boletins.</translation>
    </message>
    <message>
      <source>It holds your best wins. Lesser ones that did not fit: {count}.</source>
      <translation>Ele contém suas melhores vitórias. Outras que não couberam: {count}.</translation>
    </message>
    <message>
      <source>Your &amp;name:</source>
      <translation>Seu &amp;nome:</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Seu nome</translation>
    </message>
    <message>
      <source>Add pages that list every secret word, on paper and in the PDF</source>
      <translation>Acrescenta páginas com todas as palavras secretas, no papel e no PDF</translation>
    </message>
    <message>
      <source>&amp;Card</source>
      <extracomment>A tab: the Report Card itself.</extracomment>
      <translation>&amp;Boletim</translation>
    </message>
    <message>
      <source>&amp;Words and Wins</source>
      <translation>&amp;Palavras e vitórias</translation>
    </message>
    <message>
      <source>Secret words and the wins that earned them</source>
      <translation>As palavras secretas e as vitórias que as renderam</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>&amp;Imprimir...</translation>
    </message>
    <message>
      <source>Save as P&amp;DF...</source>
      <translation>Salvar como P&amp;DF...</translation>
    </message>
    <message>
      <source>&amp;Save to Send...</source>
      <translation>Salvar para &amp;enviar...</translation>
    </message>
    <message>
      <source>Save a file that another player's Hall of Fame can take in</source>
      <translation>Salva um arquivo que pode ser importado no Hall da Fama de outro jogador</translation>
    </message>
  </context>
  <context>
    <name>Revealed</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Tudo o que pôde ser lido dele foi mantido.</translation>
    </message>
  </context>
  <context>
    <name>Review</name>
    <message>
      <source>Inaccuracy</source>
      <extracomment>The three marks of a chess review, from the mildest.</extracomment>
      <translation>Imprecisão</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Erro</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Erro grave</translation>
    </message>
    <message>
      <source>This move lost the game.</source>
      <translation>Esta jogada custou a partida.</translation>
    </message>
    <message>
      <source>This move lost the game, but that could not have been known.</source>
      <translation>Esta jogada custou a partida, mas não havia como saber.</translation>
    </message>
    <message>
      <source>No move has been made yet.</source>
      <translation>Nenhuma jogada foi feita ainda.</translation>
    </message>
    <message>
      <source>You decided nothing, and stopping here gives up your chances.</source>
      <translation>Você não chegou a decidir nada, e parar aqui é abrir mão das suas chances.</translation>
    </message>
    <message>
      <source>No one move was a clear mistake, but small slips added up.</source>
      <translation>Nenhuma jogada foi um erro claro, mas pequenos deslizes se acumularam.</translation>
    </message>
    <message>
      <source>You won, though move {worst} put the game at risk.</source>
      <extracomment>{worst} and {losing} are the numbers of moves.</extracomment>
      <translation>Você venceu, embora a jogada {worst} tenha posto a partida em risco.</translation>
    </message>
    <message>
      <source>You played well, and won.</source>
      <translation>Você jogou bem e venceu.</translation>
    </message>
    <message>
      <source>This deal could not be won, but there is something to learn at move {worst}.</source>
      <translation>Esta partida não tinha solução, mas há o que aprender na jogada {worst}.</translation>
    </message>
    <message>
      <source>You played well; this deal could not be won.</source>
      <translation>Você jogou bem; esta partida não tinha solução.</translation>
    </message>
    <message>
      <source>This deal could not be won.</source>
      <translation>Não era possível vencer esta partida.</translation>
    </message>
    <message>
      <source>This game can still be won, though move {worst} put it at risk.</source>
      <translation>Ainda é possível vencer esta partida, embora a jogada {worst} a tenha posto em risco.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but this game can still be won: play on.</source>
      <translation>Suas decisões foram boas, mas ainda é possível vencer esta partida: continue jogando.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, and there was a better one.</source>
      <translation>A jogada {losing} custou a partida, e havia outra melhor.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game by bad luck; the one to learn from is move {worst}.</source>
      <translation>A jogada {losing} custou a partida por azar; a lição está na jogada {worst}.</translation>
    </message>
    <message>
      <source>You played well; move {losing} lost the game, but you could not have known.</source>
      <translation>Você jogou bem; a jogada {losing} custou a partida, mas não havia como saber.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, but you could not have known.</source>
      <translation>A jogada {losing} custou a partida, mas não havia como saber.</translation>
    </message>
    <message>
      <source>Move {worst} cost you the most.</source>
      <translation>A jogada {worst} foi a que custou mais caro.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but stopping here gives up your chances.</source>
      <translation>Suas decisões foram boas, mas parar aqui é abrir mão das suas chances.</translation>
    </message>
    <message>
      <source>The coach finds no mistake in your play.</source>
      <translation>O treinador não encontrou erros nas suas jogadas.</translation>
    </message>
    <message>
      <source>Better move</source>
      <extracomment>A heading over the move that should have been played.</extracomment>
      <translation>Jogada melhor</translation>
    </message>
    <message>
      <source>Well found</source>
      <extracomment>A heading over a hard decision that the player got right.</extracomment>
      <translation>Bem pensado</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and other cards that matter in yellow.</source>
      <translation>Sua jogada está contornada em azul, e as outras cartas que importam, em amarelo.</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and the better one in orange.</source>
      <translation>Sua jogada está contornada em azul, e a melhor, em laranja.</translation>
    </message>
    <message>
      <source>Your moves are judged only on the cards that you had seen.</source>
      <translation>Suas jogadas são avaliadas só pelas cartas que você tinha visto.</translation>
    </message>
    <message>
      <source>Here the graph only shows how your chances rose and fell.</source>
      <translation>Aqui o gráfico só mostra como suas chances subiram e caíram.</translation>
    </message>
    <message>
      <source>It made a win less likely.</source>
      <translation>A jogada tornou a vitória menos provável.</translation>
    </message>
    <message>
      <source>It threw away a sure win.</source>
      <translation>A jogada desperdiçou uma vitória garantida.</translation>
    </message>
    <message numerus="yes">
      <source>It cost about %n point(s) of your chance of winning.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>A jogada tirou cerca de %n ponto percentual da sua chance de vitória.</numerusform>
        <numerusform>A jogada tirou cerca de %n pontos percentuais da sua chance de vitória.</numerusform>
      </translation>
    </message>
    <message>
      <source>Good luck</source>
      <extracomment>A heading: the player was lucky. It is not a wish.</extracomment>
      <translation>Sorte</translation>
    </message>
    <message>
      <source>What turned up made a win more likely.</source>
      <translation>O que saiu tornou a vitória mais provável.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up added about %n point(s) to your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>O que saiu somou cerca de %n ponto percentual à sua chance.</numerusform>
        <numerusform>O que saiu somou cerca de %n pontos percentuais à sua chance.</numerusform>
      </translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Azar</translation>
    </message>
    <message>
      <source>What turned up made a win less likely.</source>
      <translation>O que saiu tornou a vitória menos provável.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up took about %n point(s) off your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>O que saiu tirou cerca de %n ponto percentual da sua chance.</numerusform>
        <numerusform>O que saiu tirou cerca de %n pontos percentuais da sua chance.</numerusform>
      </translation>
    </message>
    <message>
      <source>After this move, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Depois desta jogada, a chance de vitória era de cerca de {chance}.</translation>
    </message>
    <message>
      <source>At the start, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>No início, a chance de vitória era de cerca de {chance}.</translation>
    </message>
    <message>
      <source>Seeing every card</source>
      <extracomment>A heading over what the coach who sees every card has found.</extracomment>
      <translation>Vendo todas as cartas</translation>
    </message>
    <message>
      <source>With the best play</source>
      <extracomment>The same heading, in a game that hides no card.</extracomment>
      <translation>Com as melhores jogadas</translation>
    </message>
    <message>
      <source>Winning move</source>
      <extracomment>A heading over the move that would have won.</extracomment>
      <translation>Jogada vencedora</translation>
    </message>
    <message>
      <source>With every card seen, the game could still be won.</source>
      <translation>Vendo todas as cartas, ainda era possível vencer.</translation>
    </message>
    <message>
      <source>With every card seen, this deal could be won.</source>
      <translation>Vendo todas as cartas, era possível vencer esta partida.</translation>
    </message>
    <message>
      <source>Even with every card seen, this deal could not be won.</source>
      <translation>Mesmo vendo todas as cartas, não era possível vencer esta partida.</translation>
    </message>
    <message>
      <source>Even with every card seen, the game could no longer be won.</source>
      <translation>Mesmo vendo todas as cartas, já não era possível vencer.</translation>
    </message>
    <message>
      <source>The game could still be won.</source>
      <translation>Ainda era possível vencer.</translation>
    </message>
    <message>
      <source>This deal could be won.</source>
      <translation>Era possível vencer esta partida.</translation>
    </message>
    <message>
      <source>The game could no longer be won.</source>
      <translation>Já não era possível vencer.</translation>
    </message>
    <message>
      <source>There is no accuracy, since no choice of yours had a win at stake.</source>
      <translation>A precisão não é calculada, pois a vitória não esteve em jogo em nenhuma escolha sua.</translation>
    </message>
    <message>
      <source>No accuracy</source>
      <extracomment>A heading, in a game that had no decision to judge.</extracomment>
      <translation>Precisão: sem dados</translation>
    </message>
    <message>
      <source>Accuracy is how well your decisions kept your chances. Forced moves and luck do not count.</source>
      <translation>A precisão mede o quanto suas decisões preservaram suas chances. Jogadas forçadas e sorte não contam.</translation>
    </message>
    <message>
      <source>If you gave up now, it would be {accuracy}.</source>
      <extracomment>"It" is the accuracy. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Se você desistisse agora, ela seria de {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy so far</source>
      <extracomment>A heading, in a game that has not ended.</extracomment>
      <translation>Precisão até aqui</translation>
    </message>
    <message>
      <source>Giving up a game that still had chances counts as a decision.</source>
      <translation>Desistir de uma partida que ainda tinha chances conta como uma decisão.</translation>
    </message>
    <message>
      <source>Without that, your accuracy was {accuracy}.</source>
      <extracomment>"That" is giving up. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Sem contar isso, sua precisão foi de {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy, with giving up</source>
      <extracomment>A heading: the figure counts giving up as a decision. Keep it short.</extracomment>
      <translation>Precisão, com a desistência</translation>
    </message>
    <message>
      <source>Your choices</source>
      <translation>Suas escolhas</translation>
    </message>
    <message>
      <source>Luck</source>
      <extracomment>The luck of the cards that turned up.</extracomment>
      <translation>Acaso</translation>
    </message>
    <message>
      <source>Winnable</source>
      <extracomment>These three say whether the game could be won from a position.</extracomment>
      <translation>Com solução</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdida</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Indefinida</translation>
    </message>
    <message>
      <source>Inaccuracies: {count}</source>
      <extracomment>The three marks of a review, from the least costly to the most, as in chess.</extracomment>
      <translation>Imprecisões: {count}</translation>
    </message>
    <message>
      <source>Mistakes: {count}</source>
      <translation>Erros: {count}</translation>
    </message>
    <message>
      <source>Blunders: {count}</source>
      <translation>Erros graves: {count}</translation>
    </message>
  </context>
  <context>
    <name>ReviewDialog</name>
    <message>
      <source>Accuracy</source>
      <extracomment>How well the game was played, as a percentage.</extracomment>
      <translation>Precisão</translation>
    </message>
    <message>
      <source>Review of {deal}</source>
      <extracomment>{deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Análise de {deal}</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>O treinador está pensando...</translation>
    </message>
    <message>
      <source>Legend</source>
      <extracomment>What the colours of the graph mean. A screen reader reads out any longer name unasked.</extracomment>
      <translation>Legenda</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>Progresso da análise</translation>
    </message>
    <message>
      <source>Notes</source>
      <extracomment>The comments of the coach on one move.</extracomment>
      <translation>Comentários</translation>
    </message>
    <message>
      <source>&amp;Your Line</source>
      <extracomment>The moves that the player made.</extracomment>
      <translation>Sua &amp;linha</translation>
    </message>
    <message>
      <source>Step through your moves on the table</source>
      <translation>Mostra suas jogadas na mesa, passo a passo</translation>
    </message>
    <message>
      <source>Step through the other moves on the table</source>
      <translation>Mostra as outras jogadas na mesa, passo a passo</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jogadas</translation>
    </message>
    <message>
      <source>Go to the deal</source>
      <translation>Ir para a posição inicial</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>Voltar uma jogada</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>Avançar uma jogada</translation>
    </message>
    <message>
      <source>Go to the last move</source>
      <translation>Ir para a última jogada</translation>
    </message>
    <message>
      <source>&amp;Next Mistake</source>
      <translation>Próximo &amp;erro</translation>
    </message>
    <message>
      <source>&amp;Play Through</source>
      <extracomment>Runs through the moves by itself, like a film.</extracomment>
      <translation>&amp;Reproduzir</translation>
    </message>
    <message>
      <source>&amp;Winning Line</source>
      <extracomment>The moves that would have won.</extracomment>
      <translation>Ver &amp;solução</translation>
    </message>
    <message>
      <source>Watch the coach win, from the last position where it could</source>
      <translation>Mostra o treinador vencendo, a partir da última posição em que isso era possível</translation>
    </message>
    <message>
      <source>&amp;Try Again</source>
      <translation>&amp;Tentar de novo</translation>
    </message>
    <message>
      <source>Look for the better moves yourself, as puzzles on the table</source>
      <translation>Procure por conta própria as jogadas melhores, em exercícios na mesa</translation>
    </message>
    <message>
      <source>Play From &amp;Here</source>
      <translation>&amp;Jogar daqui</translation>
    </message>
    <message>
      <source>Go on from this position, as practice</source>
      <translation>Continua a partir desta posição, como treino</translation>
    </message>
  </context>
  <context>
    <name>Rules</name>
    <message>
      <source>The ace of spades starts the discard pile, in the middle.</source>
      <translation>O ás de espadas começa a pilha de saída, no meio.</translation>
    </message>
    <message>
      <source>Twelve cards, from a two to a king, start the foundations, clockwise from five o'clock.</source>
      <translation>Doze cartas, de um dois a um rei, começam as fundações, em sentido horário a partir das cinco horas.</translation>
    </message>
    <message>
      <source>A king goes on an ace.</source>
      <translation>Um rei vai sobre um ás.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher, of any suit.</source>
      <translation>Uma carta vai sobre outra um valor acima, de qualquer naipe.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the other colour.</source>
      <translation>Uma carta vai sobre outra um valor acima e da outra cor.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the same suit.</source>
      <translation>Uma carta vai sobre outra um valor acima e do mesmo naipe.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher or lower and of the same suit.</source>
      <translation>Uma carta vai sobre outra um valor acima ou abaixo e do mesmo naipe.</translation>
    </message>
    <message>
      <source>Only the top card of a pile moves, one card at a time.</source>
      <translation>Só a carta de cima de uma pilha se move, uma de cada vez.</translation>
    </message>
    <message>
      <source>Cards that are built on each other make a run, and any part of it moves as one.</source>
      <translation>As cartas montadas umas sobre as outras formam uma sequência, que pode ser movida inteira ou em parte.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>As cartas só se movem juntas em ordem decrescente e no mesmo naipe.</translation>
    </message>
    <message>
      <source>Cards that are built on each other move as one run, of at most one card more than there are empty cells.</source>
      <translation>As cartas montadas umas sobre as outras se movem juntas, em uma sequência de no máximo uma carta a mais que o número de células livres.</translation>
    </message>
    <message>
      <source>Each empty column doubles the number of cards that can move together, unless they go there.</source>
      <translation>Cada coluna vazia dobra o número de cartas que podem se mover juntas, a menos que elas sigam para lá.</translation>
    </message>
    <message>
      <source>Any face-up card can move, and takes along all the cards on it, in any order.</source>
      <translation>Qualquer carta aberta pode se mover, e leva junto todas as que estão sobre ela, em qualquer ordem.</translation>
    </message>
    <message>
      <source>Either a whole column moves, or just its top card.</source>
      <translation>Move-se a coluna inteira ou só a carta de cima.</translation>
    </message>
    <message>
      <source>An empty column takes anything that can move.</source>
      <translation>Uma coluna vazia aceita tudo o que possa se mover.</translation>
    </message>
    <message>
      <source>An empty column takes only a king, with any cards that move with it.</source>
      <translation>Uma coluna vazia só aceita um rei, com as cartas que se movem junto com ele.</translation>
    </message>
    <message>
      <source>An empty column takes only a card one rank below the base, with any cards that move with it.</source>
      <translation>Uma coluna vazia só aceita uma carta um valor abaixo do inicial, com as que se movem junto com ela.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Uma coluna vazia continua vazia.</translation>
    </message>
    <message>
      <source>No card can be moved to an empty fan.</source>
      <translation>Nenhuma carta pode ir para um leque vazio.</translation>
    </message>
    <message>
      <source>One card starts a foundation, and its rank is the base.</source>
      <translation>Uma carta começa uma fundação, e o valor dela é o valor inicial.</translation>
    </message>
    <message>
      <source>The rank of the card at the bottom of column 1 is the base. The other three cards of that rank start foundations.</source>
      <translation>A carta do fundo da coluna 1 define o valor inicial. As outras três cartas desse valor começam fundações.</translation>
    </message>
    <message>
      <source>The kings are moved to the bottom of their columns.</source>
      <translation>Os reis vão para o fundo de suas colunas.</translation>
    </message>
    <message>
      <source>The aces are then taken away, and leave four gaps.</source>
      <translation>Depois, os ases são retirados e deixam quatro lacunas.</translation>
    </message>
    <message>
      <source>The aces start the foundations.</source>
      <translation>Os ases começam as fundações.</translation>
    </message>
    <message>
      <source>One card starts the discard pile.</source>
      <translation>Uma carta começa a pilha de saída.</translation>
    </message>
    <message numerus="yes">
      <source>The game is played with %n pack(s) of 52 cards.</source>
      <translation>
        <numerusform>Joga-se com %n baralho de 52 cartas.</numerusform>
        <numerusform>Joga-se com %n baralhos de 52 cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of the cards (is/are) face down.</source>
      <translation>
        <numerusform>Dessas cartas, %n fica virada para baixo.</numerusform>
        <numerusform>Dessas cartas, %n ficam viradas para baixo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) (is/are) dealt to the cells.</source>
      <translation>
        <numerusform>%n carta vai para as células.</numerusform>
        <numerusform>%n cartas vão para as células.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The reserve holds %n card(s).</source>
      <translation>
        <numerusform>A reserva tem %n carta.</numerusform>
        <numerusform>A reserva tem %n cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The stock holds the other %n card(s).</source>
      <translation>
        <numerusform>No monte fica %n carta.</numerusform>
        <numerusform>No monte ficam as outras %n cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>One card is dealt to each of %n place(s).</source>
      <translation>
        <numerusform>Uma carta é distribuída em %n casa.</numerusform>
        <numerusform>Uma carta é distribuída em cada uma das %n casas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans of %n card(s) each.</source>
      <translation>
        <numerusform>Há {piles} leques de %n carta cada.</numerusform>
        <numerusform>Há {piles} leques de %n cartas cada.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns of %n card(s) each.</source>
      <translation>
        <numerusform>Há {piles} colunas de %n carta cada.</numerusform>
        <numerusform>Há {piles} colunas de %n cartas cada.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans, with %n card(s) in all.</source>
      <translation>
        <numerusform>Há {piles} leques, com %n carta ao todo.</numerusform>
        <numerusform>Há {piles} leques, com %n cartas ao todo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns, with %n card(s) in all.</source>
      <translation>
        <numerusform>Há {piles} colunas, com %n carta ao todo.</numerusform>
        <numerusform>Há {piles} colunas, com %n cartas ao todo.</numerusform>
      </translation>
    </message>
    <message>
      <source>Clear away all the cards that were laid out.</source>
      <translation>Retire todas as cartas dispostas na mesa.</translation>
    </message>
    <message>
      <source>A card goes on the discard pile if it is one rank above or below the card there, in any suit.</source>
      <translation>Uma carta vai para a pilha de saída se estiver um valor acima ou abaixo da que está lá, em qualquer naipe.</translation>
    </message>
    <message>
      <source>King and ace are not neighbours.</source>
      <translation>O rei e o ás não são vizinhos.</translation>
    </message>
    <message>
      <source>King and ace are neighbours.</source>
      <translation>O rei e o ás são vizinhos.</translation>
    </message>
    <message>
      <source>Two cards leave together if they add up to 13. An ace is 1, a jack 11 and a queen 12.</source>
      <translation>Duas cartas saem juntas se somarem 13. O ás vale 1, o valete 11 e a dama 12.</translation>
    </message>
    <message>
      <source>A king leaves alone.</source>
      <translation>O rei sai sozinho.</translation>
    </message>
    <message>
      <source>Discard every card but the aces, and leave one ace in each column.</source>
      <translation>Retire todas as cartas, menos os ases, e deixe um ás em cada coluna.</translation>
    </message>
    <message>
      <source>A top card is discarded if another column shows a higher card of the same suit. Aces are the highest.</source>
      <translation>A carta de cima de uma coluna é retirada se outra coluna mostrar uma mais alta do mesmo naipe. Os ases são as mais altas.</translation>
    </message>
    <message>
      <source>Move every card to the foundations.</source>
      <translation>Leve todas as cartas para as fundações.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit, from ace to king.</source>
      <translation>Cada fundação sobe em um só naipe, do ás ao rei.</translation>
    </message>
    <message>
      <source>An ace goes to a foundation as soon as it is dealt.</source>
      <translation>Um ás vai para uma fundação assim que é distribuído.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit from the base, and an ace follows a king.</source>
      <translation>Cada fundação sobe em um só naipe a partir do valor inicial, e depois do rei vem o ás.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit until it shows its hour: a jack at 11 and a queen at 12. An ace follows a king.</source>
      <translation>Cada fundação sobe em um só naipe até marcar sua hora: um valete às 11 e uma dama às 12. Depois do rei vem o ás.</translation>
    </message>
    <message>
      <source>Put each suit in order in a column, from king down to ace.</source>
      <translation>Ponha cada naipe em ordem em uma coluna, do rei ao ás.</translation>
    </message>
    <message>
      <source>A run of one suit from king down to ace leaves the table by itself.</source>
      <translation>Uma sequência de um só naipe, do rei ao ás, sai da mesa sozinha.</translation>
    </message>
    <message>
      <source>A place that starts with the right rank is built up in its suit, three ranks at a time: 4, 7, 10, king; or 3, 6, 9, queen; or 2, 5, 8, jack.</source>
      <translation>Uma casa que começa com o valor certo sobe no seu naipe, de três em três: 4, 7, 10, rei; ou 3, 6, 9, dama; ou 2, 5, 8, valete.</translation>
    </message>
    <message>
      <source>An empty place takes a four in the top row, a three in the second and a two in the third.</source>
      <translation>Uma casa vazia aceita um quatro na fileira de cima, um três na segunda e um dois na terceira.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when empty, and then any card.</source>
      <translation>Uma casa da fileira de baixo só aceita uma carta quando está vazia, e aí serve qualquer uma.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each place of the bottom row.</source>
      <translation>Um clique no monte distribui uma carta em cada casa da fileira de baixo.</translation>
    </message>
    <message>
      <source>While the stock lasts, it fills an emptied place of the bottom row at once.</source>
      <translation>Enquanto tiver cartas, o monte preenche na hora a casa que se esvaziar na fileira de baixo.</translation>
    </message>
    <message>
      <source>Build every place of the top three rows up to a picture, and discard the aces.</source>
      <translation>Monte cada casa das três fileiras de cima até uma figura e retire os ases.</translation>
    </message>
    <message>
      <source>An ace goes to the discard pile.</source>
      <translation>Os ases vão para a pilha de saída.</translation>
    </message>
    <message>
      <source>A gap takes the card that is one rank above its left neighbour, in that suit.</source>
      <translation>Uma lacuna aceita a carta um valor acima da que está à sua esquerda, no mesmo naipe.</translation>
    </message>
    <message>
      <source>A gap at the start of a row takes any two.</source>
      <translation>Uma lacuna no início de uma fileira aceita qualquer dois.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>Uma lacuna depois de um rei ou de outra lacuna não aceita nada.</translation>
    </message>
    <message>
      <source>A redeal shuffles the cards that are not settled and deals them again, with a gap after the settled cards of each row.</source>
      <translation>A redistribuição embaralha as cartas que não estão fixas e as distribui de novo, com uma lacuna depois das cartas fixas de cada fileira.</translation>
    </message>
    <message>
      <source>Arrange each row in one suit, from the two up to the king.</source>
      <translation>Arrume cada fileira em um só naipe, do dois ao rei.</translation>
    </message>
    <message>
      <source>A two at the start of a row is settled, and so are the cards that follow it in order.</source>
      <translation>Um dois no início de uma fileira fica fixo, assim como as cartas que o seguem em ordem.</translation>
    </message>
    <message numerus="yes">
      <source>Each of the %n cell(s) holds one card, which can go to a column or a foundation.</source>
      <translation>
        <numerusform>Há %n célula, que guarda uma carta, e esta pode ir para uma coluna ou uma fundação.</numerusform>
        <numerusform>Cada uma das %n células guarda uma carta, que pode ir para uma coluna ou uma fundação.</numerusform>
      </translation>
    </message>
    <message>
      <source>A card is in play once no card covers it.</source>
      <translation>Uma carta entra em jogo quando nenhuma outra a cobre.</translation>
    </message>
    <message>
      <source>A face-down card turns up once it is uncovered.</source>
      <translation>Uma carta oculta é revelada assim que deixa de estar coberta.</translation>
    </message>
    <message>
      <source>A foundation card can come back to a column.</source>
      <translation>Uma carta da fundação pode voltar para uma coluna.</translation>
    </message>
    <message>
      <source>A click on the stock redeals, as often as you like.</source>
      <translation>Um clique no monte redistribui as cartas, quantas vezes você quiser.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock redeals, at most %n time(s).</source>
      <translation>
        <numerusform>Um clique no monte redistribui as cartas, no máximo %n vez.</numerusform>
        <numerusform>Um clique no monte redistribui as cartas, no máximo %n vezes.</numerusform>
      </translation>
    </message>
    <message>
      <source>A redeal shuffles all cards but those on the foundations, and deals fans of three.</source>
      <translation>A redistribuição embaralha todas as cartas, menos as das fundações, e forma leques de três.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It stacks the columns with the first on top, and lays the cards out again in fours, in the order in which they lie.</source>
      <translation>A redistribuição não embaralha. Ela empilha as colunas, com a primeira por cima, e dispõe as cartas de novo de quatro em quatro, na ordem em que estão.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It picks up each column from its top card down, starting with column 1, and deals the cards in that order and in the opening pattern.</source>
      <translation>A redistribuição não embaralha. Ela recolhe cada coluna a partir da carta de cima, começando pela coluna 1, e distribui as cartas nessa ordem, na disposição inicial.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock turns %n card(s) onto the waste.</source>
      <translation>
        <numerusform>Um clique no monte vira %n carta no descarte.</numerusform>
        <numerusform>Um clique no monte vira %n cartas no descarte.</numerusform>
      </translation>
    </message>
    <message>
      <source>The top card of the waste can be played.</source>
      <translation>A carta de cima do descarte pode ser jogada.</translation>
    </message>
    <message>
      <source>You go through the stock only once.</source>
      <translation>Você passa pelo monte uma só vez.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the empty stock turns the waste over, for %n pass(es) in all.</source>
      <translation>
        <numerusform>Um clique no monte vazio devolve o descarte a ele; há %n passada ao todo.</numerusform>
        <numerusform>Um clique no monte vazio devolve o descarte a ele; são %n passadas ao todo.</numerusform>
      </translation>
    </message>
    <message>
      <source>A click on the empty stock turns the waste over, as often as you like.</source>
      <translation>Um clique no monte vazio devolve o descarte a ele, quantas vezes você quiser.</translation>
    </message>
    <message>
      <source>The top card of the stock shows, and can be played.</source>
      <translation>A carta de cima do monte fica à vista e pode ser jogada.</translation>
    </message>
    <message>
      <source>A click on the stock turns one card onto the discard pile, in a single pass.</source>
      <translation>Um clique no monte vira uma carta na pilha de saída; há uma só passada.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each column, while cards last.</source>
      <translation>Um clique no monte distribui uma carta em cada coluna, enquanto houver cartas.</translation>
    </message>
    <message>
      <source>Before a row is dealt, every column must hold a card, unless too few cards are left.</source>
      <translation>Para distribuir uma fileira, todas as colunas precisam ter alguma carta, a menos que não restem cartas suficientes.</translation>
    </message>
    <message>
      <source>While the reserve lasts, it fills an emptied column at once.</source>
      <translation>Enquanto tiver cartas, a reserva preenche na hora a coluna que se esvaziar.</translation>
    </message>
    <message>
      <source>The top card of the reserve can be played.</source>
      <translation>A carta de cima da reserva pode ser jogada.</translation>
    </message>
    <message>
      <source>While the stock lasts, an emptied fan takes three cards from it at once.</source>
      <translation>Enquanto houver monte, o leque que se esvaziar recebe dele três cartas na hora.</translation>
    </message>
  </context>
  <context>
    <name>Saves</name>
    <message>
      <source>No game could be read from it.</source>
      <translation>Nenhuma partida pôde ser lida dele.</translation>
    </message>
    <message>
      <source>The game has been recovered up to move {number}.</source>
      <translation>A partida foi recuperada até a jogada {number}.</translation>
    </message>
  </context>
  <context>
    <name>SeenStock</name>
    <message>
      <source>Seen Stock</source>
      <extracomment>The title of a narrow panel: the cards of the stock that the player has seen. Keep it short.</extracomment>
      <translation>Monte visto</translation>
    </message>
    <message>
      <source>Up this pass</source>
      <extracomment>Marks the cards that the rest of this pass through the stock will turn up. Keep it short.</extracomment>
      <translation>Sai nesta passada</translation>
    </message>
    <message>
      <source>Up next pass</source>
      <extracomment>Marks the cards that the next pass through the stock will turn up. Keep it short.</extracomment>
      <translation>Sai na próxima</translation>
    </message>
    <message>
      <source>Not yet seen</source>
      <translation>Ainda não vista</translation>
    </message>
    <message>
      <source>In the waste</source>
      <translation>No descarte</translation>
    </message>
  </context>
  <context>
    <name>SeenStockPanel</name>
    <message>
      <source>On top now</source>
      <extracomment>These three are the key to the marks on the seen stock's cards. Keep them short.</extracomment>
      <translation>Em cima agora</translation>
    </message>
  </context>
  <context>
    <name>SeenStockSwitch</name>
    <message>
      <source>The seen stock is open. Tab leads to its cards.</source>
      <translation>O painel do monte visto está aberto. Tab leva às cartas dele.</translation>
    </message>
    <message>
      <source>The seen stock shows only in games with a waste.</source>
      <translation>O monte visto só aparece nos jogos com descarte.</translation>
    </message>
  </context>
  <context>
    <name>SelectDealDialog</name>
    <message>
      <source>Up to 20 digits. The first million numbers give Microsoft's deals.</source>
      <translation>Até 20 dígitos. O primeiro milhão de números dá as partidas da Microsoft.</translation>
    </message>
    <message>
      <source>Up to 20 digits. A number always gives the same deal, as in PySolFC.</source>
      <translation>Até 20 dígitos. Um número dá sempre a mesma partida, como no PySolFC.</translation>
    </message>
    <message>
      <source>Select Deal Number</source>
      <translation>Escolher partida por número</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>&amp;Número da partida:</translation>
    </message>
  </context>
  <context>
    <name>Settings</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Tudo o que pôde ser lido dele foi mantido.</translation>
    </message>
    <message>
      <source>access failed</source>
      <translation>falha no acesso</translation>
    </message>
  </context>
  <context>
    <name>Slices</name>
    <message>
      <source>Going through your past games...</source>
      <translation>Percorrendo suas partidas anteriores...</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
  </context>
  <context>
    <name>Spoken table</name>
    <message>
      <source>{label}: {content}</source>
      <extracomment>A pile, then what is in it.</extracomment>
      <translation>{label}: {content}</translation>
    </message>
    <message numerus="yes">
      <source>%n face down</source>
      <extracomment>The number of face-down cards in a pile.</extracomment>
      <translation>
        <numerusform>%n carta oculta</numerusform>
        <numerusform>%n cartas ocultas</numerusform>
      </translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>{pile}, sem cartas</translation>
    </message>
    <message>
      <source>settled</source>
      <extracomment>Follows "place 7": its cards are where they must be for a win.</extracomment>
      <translation>fixa</translation>
    </message>
    <message>
      <source>covered</source>
      <extracomment>Follows "place 7": that place of a pyramid has other cards on it.</extracomment>
      <translation>coberta</translation>
    </message>
    <message>
      <source>Under it: {cards}</source>
      <extracomment>"It" is the card that was just named. {cards} is a list of cards.</extracomment>
      <translation>Embaixo: {cards}</translation>
    </message>
    <message>
      <source>Finished suits: {count}</source>
      <extracomment>Spoken in Spider: the suits that have left the table, as a number.</extracomment>
      <translation>Naipes completos: {count}</translation>
    </message>
    <message>
      <source>The foundations are empty</source>
      <translation>As fundações estão vazias</translation>
    </message>
    <message>
      <source>Foundations: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Fundações: {cards}</translation>
    </message>
    <message>
      <source>With the arrows, from {pile}</source>
      <extracomment>In place of the keys of a move that cannot be typed. {pile} is such as "column 3".</extracomment>
      <translation>Com as setas, a partir {pile:de}</translation>
    </message>
    <message>
      <source>There is no legal move</source>
      <translation>Não há jogada válida</translation>
    </message>
    <message>
      <source>takes nothing</source>
      <extracomment>Follows "place 7, empty".</extracomment>
      <translation>não aceita nada</translation>
    </message>
    <message>
      <source>starts with the {rank}</source>
      <extracomment>Of an empty foundation: the rank of its first card. {rank} is such as "queen".</extracomment>
      <translation>começa com {rank:def}</translation>
    </message>
    <message>
      <source>takes the {card} from {pile}</source>
      <extracomment>Follows "place 7, empty". {pile} is where that card lies now. {card} is such as "five of clubs".</extracomment>
      <translation>aceita {card:def} {pile:de}</translation>
    </message>
    <message>
      <source>takes any {rank}</source>
      <extracomment>Follows "column 3, empty". {rank} is such as "queen".</extracomment>
      <translation>aceita qualquer {rank}</translation>
    </message>
    <message>
      <source>gap</source>
      <extracomment>An empty place, in a list of the cards of a row.</extracomment>
      <translation>lacuna</translation>
    </message>
    <message>
      <source>settled up to the {card}</source>
      <extracomment>The start of a row, which is in order from the two to {card}.</extracomment>
      <translation>fixa até {card:def}</translation>
    </message>
    <message>
      <source>Places {first} to {last}</source>
      <extracomment>A row of numbered places.</extracomment>
      <translation>Casas {first} a {last}</translation>
    </message>
  </context>
  <context>
    <name>Statistics</name>
    <message>
      <source>Played</source>
      <extracomment>Numbers of games.</extracomment>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Vitórias</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Vitórias sem ajuda</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Taxa de vitórias</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Série atual</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Melhor série</translation>
    </message>
    <message>
      <source>Worst streak</source>
      <translation>Pior série</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Melhor tempo</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Menos jogadas</translation>
    </message>
    <message>
      <source>Accuracy in reviews</source>
      <translation>Precisão nas análises</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <extracomment>The accuracy as an earlier version measured it. It cannot be compared with today's.</extracomment>
      <translation>Precisão na versão 1.1</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Total de Vegas</translation>
    </message>
    <message>
      <source>{score} after hole {hole}</source>
      <extracomment>Golf: the score of a round so far.</extracomment>
      <translation>{score} após o buraco {hole}</translation>
    </message>
    <message>
      <source>Latest round</source>
      <translation>Última rodada</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Melhor rodada</translation>
    </message>
    <message numerus="yes">
      <source>%n won</source>
      <extracomment>Games won in a row.</extracomment>
      <translation>
        <numerusform>%n vitória</numerusform>
        <numerusform>%n vitórias</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n lost</source>
      <extracomment>Games lost in a row.</extracomment>
      <translation>
        <numerusform>%n derrota</numerusform>
        <numerusform>%n derrotas</numerusform>
      </translation>
    </message>
    <message>
      <source>High score</source>
      <translation>Maior pontuação</translation>
    </message>
    <message>
      <source>Best score (lowest)</source>
      <translation>Melhor pontuação (menor)</translation>
    </message>
    <message>
      <source>Vegas high score</source>
      <translation>Maior pontuação Vegas</translation>
    </message>
    <message>
      <source>Sum of all Vegas games</source>
      <translation>Soma das partidas Vegas</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Todos os jogos</translation>
    </message>
    <message>
      <source>Too early to say</source>
      <extracomment>These four say whether a habit costs the player less than it did.</extracomment>
      <translation>Cedo para dizer</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Sem mudança clara</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>Melhorando</translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation>Piorando</translation>
    </message>
    <message>
      <source>Habit</source>
      <extracomment>A rule of thumb for good play.</extracomment>
      <translation>Bom hábito</translation>
    </message>
    <message>
      <source>Times broken</source>
      <extracomment>How often the player broke a habit.</extracomment>
      <translation>Deslizes</translation>
    </message>
    <message>
      <source>Cost per game</source>
      <translation>Custo por partida</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Tendência</translation>
    </message>
    <message>
      <source>Review a game to learn which habits cost you most.</source>
      <translation>Analise uma partida para saber quais deslizes custam mais caro.</translation>
    </message>
    <message>
      <source>No mistake in your reviewed games broke a habit.</source>
      <translation>Nenhum erro das suas partidas analisadas contrariou um bom hábito.</translation>
    </message>
    <message>
      <source>Reviewed games: {count}. The cost is in points of your chance of winning. A trend needs {least} reviewed games.</source>
      <translation>Partidas analisadas: {count}. O custo é dado em pontos percentuais da sua chance de vitória. Uma tendência exige {least} partidas analisadas.</translation>
    </message>
  </context>
  <context>
    <name>StatisticsDialog</name>
    <message>
      <source>Figure</source>
      <extracomment>A column: what is counted.</extracomment>
      <translation>Item</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Your win rate is charted here once you have played two games.</source>
      <translation>O gráfico da sua taxa de vitórias aparece aqui depois de duas partidas.</translation>
    </message>
    <message>
      <source>Win rate over time</source>
      <translation>Taxa de vitórias ao longo do tempo</translation>
    </message>
    <message>
      <source>Review a game to learn how accurately you played it. Each reviewed game is charted here.</source>
      <translation>Analise uma partida para saber com que precisão você jogou. Cada partida analisada entra neste gráfico.</translation>
    </message>
    <message>
      <source>Accuracy of your reviewed games</source>
      <translation>Precisão das suas partidas analisadas</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <translation>Precisão na versão 1.1</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Lendo...</translation>
    </message>
    <message>
      <source>Games: {count}</source>
      <translation>Partidas: {count}</translation>
    </message>
    <message>
      <source>This game cannot be replayed: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Não foi possível reproduzir esta partida: {reason}</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Exportar para CSV</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zerar</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}, under all its rules? A running total or scorecard starts afresh too. This cannot be undone.

Your past games, your secret words and the Hall of Fame are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Zerar as estatísticas de {game}, em todas as regras? O total acumulado ou o placar também recomeça. Não é possível desfazer isso.

Suas partidas anteriores, suas palavras secretas e o Hall da Fama serão mantidos.</translation>
    </message>
    <message>
      <source>Reset the Vegas total of {game} to nothing? A deal that is still in play keeps its cost and its winnings.

Your other statistics are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Zerar o total de Vegas de {game}? Uma partida ainda em andamento mantém seu custo e seus ganhos.

Suas outras estatísticas serão mantidas.</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estatísticas</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Jogo:</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jogo</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>&amp;Regras:</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regras</translation>
    </message>
    <message>
      <source>&amp;Summary</source>
      <translation>Re&amp;sumo</translation>
    </message>
    <message>
      <source>Reset &amp;Vegas Total...</source>
      <translation>Zerar total de &amp;Vegas...</translation>
    </message>
    <message>
      <source>Set the running total to nothing, and keep the other statistics</source>
      <translation>Zera o total acumulado e mantém as outras estatísticas</translation>
    </message>
    <message>
      <source>Rese&amp;t Statistics...</source>
      <translation>&amp;Zerar estatísticas...</translation>
    </message>
    <message>
      <source>Start this game's statistics afresh</source>
      <translation>Recomeça do zero as estatísticas deste jogo</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Histórico</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Partidas anteriores</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Analisar...</translation>
    </message>
    <message>
      <source>Step through this game move by move</source>
      <translation>Repassa esta partida jogada a jogada</translation>
    </message>
    <message>
      <source>&amp;Play Deal Again</source>
      <translation>Jogar de &amp;novo</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>&amp;Exportar para CSV...</translation>
    </message>
    <message>
      <source>Save the games listed here for a spreadsheet</source>
      <translation>Salva as partidas desta lista para uso em uma planilha</translation>
    </message>
    <message>
      <source>&amp;Accuracy</source>
      <translation>&amp;Precisão</translation>
    </message>
    <message>
      <source>Ha&amp;bits</source>
      <translation>Há&amp;bitos</translation>
    </message>
    <message>
      <source>Habits that your mistakes broke</source>
      <translation>Bons hábitos que seus erros contrariaram</translation>
    </message>
    <message>
      <source>Show an E&amp;xample</source>
      <extracomment>Opens the help page of the chosen habit.</extracomment>
      <translation>Ver um e&amp;xemplo</translation>
    </message>
    <message>
      <source>A&amp;ll Games</source>
      <translation>&amp;Todos os jogos</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Todos os jogos</translation>
    </message>
  </context>
  <context>
    <name>StatusBar</name>
    <message>
      <source>Winnable: don't know</source>
      <translation>Tem solução: não sei</translation>
    </message>
    <message>
      <source>Score: {score}</source>
      <translation>Pontos: {score}</translation>
    </message>
    <message>
      <source>Time: {time}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Tempo: {time}</translation>
    </message>
    <message>
      <source>Moves: {count}</source>
      <translation>Jogadas: {count}</translation>
    </message>
    <message>
      <source>Since launch: {wins} won, {losses} lost</source>
      <extracomment>The games since the program was started. Keep it short; "won: 3" will do.</extracomment>
      <translation>Sessão – vitórias: {wins}, derrotas: {losses}</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Fim de jogo</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Treino</translation>
    </message>
    <message>
      <source>Mystery deal {number}</source>
      <translation>Mistério, partida {number}</translation>
    </message>
    <message>
      <source>Goal</source>
      <extracomment>The game on the table is a deal with a task.</extracomment>
      <translation>Meta</translation>
    </message>
    <message>
      <source>Daily Deal</source>
      <translation>Partida do Dia</translation>
    </message>
    <message>
      <source>Move from:</source>
      <extracomment>The prompts of a typed move. A pile's key follows each.</extracomment>
      <translation>Mover de:</translation>
    </message>
    <message>
      <source>Move to:</source>
      <translation>Mover para:</translation>
    </message>
    <message>
      <source>This deal: {score}   Vegas total: {total}</source>
      <extracomment>Both are sums of money. Keep it short.</extracomment>
      <translation>Partida: {score}   Total de Vegas: {total}</translation>
    </message>
  </context>
  <context>
    <name>Summary</name>
    <message>
      <source>You win the Daily Deal!</source>
      <translation>Você venceu a Partida do Dia!</translation>
    </message>
    <message numerus="yes">
      <source>%n new award(s)!</source>
      <translation>
        <numerusform>%n nova conquista!</numerusform>
        <numerusform>%n novas conquistas!</numerusform>
      </translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>Meta cumprida!</translation>
    </message>
    <message>
      <source>The task was: {task}</source>
      <extracomment>Under "Goal met!". {task} is one or two sentences, such as "Win the game."</extracomment>
      <translation>A meta era: {task}</translation>
    </message>
    <message>
      <source>The goal was not met: {task}</source>
      <extracomment>{task} is one or two sentences, such as "Win the game. Use at most 90 moves."</extracomment>
      <translation>A meta não foi cumprida: {task}</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <extracomment>Under a number: the days running on which a challenge was won.</extracomment>
      <translation>Dias seguidos</translation>
    </message>
    <message>
      <source>Next &amp;Challenge</source>
      <translation>&amp;Próximo desafio</translation>
    </message>
    <message>
      <source>Every challenge of the day is done!</source>
      <translation>Você concluiu todos os desafios do dia!</translation>
    </message>
    <message>
      <source>Next: {goal}, in {game}.</source>
      <extracomment>Such as "Next: Easy Goal, in Yukon." {game} is such as "Klondike".</extracomment>
      <translation>A seguir: {goal}, em {game}.</translation>
    </message>
    <message>
      <source>Next: the Daily Puzzle.</source>
      <translation>A seguir: o Exercício do Dia.</translation>
    </message>
    <message>
      <source>Next: the Daily Deal of {game}.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>A seguir: a Partida do Dia de {game}.</translation>
    </message>
    <message>
      <source>Next is deal {number} of {count} of the mystery.</source>
      <translation>A seguir, a partida {number} de {count} do mistério.</translation>
    </message>
    <message>
      <source>Next &amp;Deal</source>
      <translation>Próxima &amp;partida</translation>
    </message>
    <message>
      <source>The mystery is solved: the month's word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>O mistério foi resolvido: a palavra do mês é {word}.</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Nova &amp;partida</translation>
    </message>
    <message>
      <source>It does not count as your win.</source>
      <translation>Não conta como vitória sua.</translation>
    </message>
    <message>
      <source>Practice gives no result and no secret word.</source>
      <translation>O treino não vale resultado nem palavra secreta.</translation>
    </message>
    <message>
      <source>The score includes a time bonus of {bonus}.</source>
      <translation>A pontuação inclui um bônus de tempo de {bonus}.</translation>
    </message>
    <message>
      <source>Your secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Sua palavra secreta é {word}.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jogadas</translation>
    </message>
    <message>
      <source>This deal</source>
      <translation>Esta partida</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Total de Vegas</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Pontos</translation>
    </message>
    <message>
      <source>Cards cleared: {done} of {needed}.</source>
      <translation>Cartas retiradas: {done} de {needed}.</translation>
    </message>
    <message>
      <source>Cards in place: {done} of {needed}.</source>
      <translation>Cartas no lugar: {done} de {needed}.</translation>
    </message>
    <message>
      <source>Hole {number}: {score}</source>
      <extracomment>As in golf: the score of one deal of a round of the game Golf.</extracomment>
      <translation>Buraco {number}: {score}</translation>
    </message>
    <message>
      <source>The coach has finished.</source>
      <translation>O treinador terminou.</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Fim de jogo</translation>
    </message>
    <message>
      <source>Solved!</source>
      <extracomment>The headline for a win in practice.</extracomment>
      <translation>Resolvido!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Você venceu!</translation>
    </message>
    <message>
      <source>Your first win at this game!</source>
      <translation>Sua primeira vitória neste jogo!</translation>
    </message>
    <message>
      <source>Your best time!</source>
      <translation>Seu melhor tempo!</translation>
    </message>
    <message>
      <source>Your fewest moves!</source>
      <translation>Seu menor número de jogadas!</translation>
    </message>
    <message>
      <source>Your best score!</source>
      <translation>Sua melhor pontuação!</translation>
    </message>
    <message>
      <source>Your longest streak!</source>
      <translation>Sua maior série!</translation>
    </message>
    <message>
      <source>Your best round!</source>
      <translation>Sua melhor rodada!</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Vitórias seguidas</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Taxa de vitórias</translation>
    </message>
    <message>
      <source>You cleared the hole!</source>
      <translation>Você limpou a mesa neste buraco!</translation>
    </message>
    <message>
      <source>Next &amp;Hole</source>
      <translation>Próximo &amp;buraco</translation>
    </message>
    <message>
      <source>The round stands at {total}, against a par of {par}.</source>
      <extracomment>Golf: {total} is the score so far, and {par} the score to beat.</extracomment>
      <translation>A rodada está em {total}, para um par de {par}.</translation>
    </message>
    <message>
      <source>New Roun&amp;d</source>
      <translation>&amp;Nova rodada</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>A rodada terminou: {total}, para um par de {par}.</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Melhor rodada</translation>
    </message>
    <message>
      <source>{label}: {value}</source>
      <extracomment>A figure in a line of text, such as "Moves: 87".</extracomment>
      <translation>{label}: {value}</translation>
    </message>
    <message>
      <source>New award: {award}</source>
      <translation>Nova conquista: {award}</translation>
    </message>
  </context>
  <context>
    <name>SummaryDialog</name>
    <message>
      <source>Go on to the next challenge (Y)</source>
      <translation>Passa para o próximo desafio (Y)</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Continuar jogando</translation>
    </message>
    <message>
      <source>It proves that you won this deal, and goes on your Report Card.</source>
      <translation>Ela prova que você venceu esta partida e vai para o seu Boletim.</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The rows and the last column of a golf scorecard.</extracomment>
      <translation>Buraco</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Par</source>
      <translation>Par</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Pontos</translation>
    </message>
    <message>
      <source>Game Summary</source>
      <translation>Resumo da partida</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Nova &amp;partida</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options (Y)</source>
      <translation>Distribui novas cartas, com as mesmas opções (Y)</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>&amp;Voltar à sua partida</translation>
    </message>
    <message>
      <source>Take up the deal that was set aside</source>
      <translation>Retoma a partida que ficou guardada</translation>
    </message>
    <message>
      <source>Re&amp;play</source>
      <translation>&amp;Reiniciar</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Recomeça a partida com as mesmas cartas</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Analisar</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Repassa esta partida com o treinador</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fechar</translation>
    </message>
    <message>
      <source>Leave the table as it is (N)</source>
      <translation>Deixa a mesa como está (N)</translation>
    </message>
  </context>
  <context>
    <name>Table</name>
    <message>
      <source>Streak: {count}</source>
      <extracomment>Cards played since the last draw. Keep it short.</extracomment>
      <translation>Série: {count}</translation>
    </message>
    <message>
      <source>Base rank: {symbol}</source>
      <extracomment>The rank that the foundations start with, as a card shows it: 7 or Q.</extracomment>
      <translation>Valor inicial: {symbol}</translation>
    </message>
    <message>
      <source>Redeals used: {count}</source>
      <extracomment>Under the stock: how many redeals were made. Keep it short.</extracomment>
      <translation>Redistribuições: {count}</translation>
    </message>
    <message>
      <source>Redeals left: {count}</source>
      <extracomment>Under the stock. Keep it short.</extracomment>
      <translation>Redistribuições: {count}</translation>
    </message>
    <message>
      <source>Pass {number} of {limit}</source>
      <translation>Passada {number} de {limit}</translation>
    </message>
    <message>
      <source>Pass {number}</source>
      <extracomment>Under the stock: which time through it this is. Keep it short.</extracomment>
      <translation>Passada {number}</translation>
    </message>
    <message>
      <source>Rows left: {count}</source>
      <extracomment>The rows of cards that can still be dealt. Keep it short.</extracomment>
      <translation>Fileiras: {count}</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The headings of a golf scorecard. They have room for about six letters.</extracomment>
      <translation>Buraco</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Pontos</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Mesa de jogo</translation>
    </message>
    <message>
      <source>Easy deal</source>
      <extracomment>The grade of the deal, in a corner of the table.</extracomment>
      <translation>Partida fácil</translation>
    </message>
    <message>
      <source>Medium deal</source>
      <translation>Partida média</translation>
    </message>
    <message>
      <source>Hard deal</source>
      <translation>Partida difícil</translation>
    </message>
  </context>
  <context>
    <name>Table colours</name>
    <message>
      <source>Baize green</source>
      <translation>Verde-feltro</translation>
    </message>
    <message>
      <source>Midnight blue</source>
      <translation>Azul-noite</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Vinho</translation>
    </message>
    <message>
      <source>Classic green</source>
      <translation>Verde clássico</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Azul-petróleo</translation>
    </message>
    <message>
      <source>Plum</source>
      <translation>Ameixa</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Ardósia</translation>
    </message>
    <message>
      <source>Leather</source>
      <translation>Couro</translation>
    </message>
    <message>
      <source>Oak</source>
      <extracomment>The wood.</extracomment>
      <translation>Carvalho</translation>
    </message>
    <message>
      <source>Mahogany</source>
      <translation>Mogno</translation>
    </message>
    <message>
      <source>Black marble</source>
      <translation>Mármore preto</translation>
    </message>
    <message>
      <source>Green marble</source>
      <translation>Mármore verde</translation>
    </message>
  </context>
  <context>
    <name>TableView</name>
    <message>
      <source>Paused</source>
      <translation>Em pausa</translation>
    </message>
    <message>
      <source>Click or press any key to go on.</source>
      <translation>Clique ou pressione uma tecla para continuar.</translation>
    </message>
  </context>
  <context>
    <name>Teacher</name>
    <message>
      <source>Start Again</source>
      <translation>Recomeçar</translation>
    </message>
    <message>
      <source>End Lesson</source>
      <translation>Encerrar lição</translation>
    </message>
    <message>
      <source>The lesson goes another way. Undo your move, or start again.</source>
      <translation>A lição segue outro caminho. Desfaça sua jogada ou recomece.</translation>
    </message>
    <message>
      <source>Well done! {closing} You can play on with these cards.</source>
      <extracomment>{closing} is the lesson's last advice, in whole sentences.</extracomment>
      <translation>Muito bem! {closing} Você pode continuar jogando com estas cartas.</translation>
    </message>
    <message>
      <source>Step {number} of {count}. {task} (Keys: {keys})</source>
      <extracomment>{keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Passo {number} de {count}. {task} (Teclas: {keys})</translation>
    </message>
    <message>
      <source>Watch the coach play on, as far as the next rule.</source>
      <translation>Veja o treinador continuar jogando, até a próxima regra.</translation>
    </message>
  </context>
  <context>
    <name>Tile</name>
    <message>
      <source>Done</source>
      <extracomment>For a screen reader, of a deal, a goal or a puzzle.</extracomment>
      <translation>Concluído</translation>
    </message>
  </context>
  <context>
    <name>TodayDialog</name>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n dia de série</numerusform>
        <numerusform>%n dias seguidos</numerusform>
      </translation>
    </message>
    <message>
      <source>Start a streak</source>
      <translation>Comece uma série</translation>
    </message>
    <message>
      <source>Your best: {best}</source>
      <translation>Seu recorde: {best}</translation>
    </message>
    <message>
      <source>Daily Puzzle</source>
      <translation>Exercício do Dia</translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Mistério do Mês</translation>
    </message>
    <message>
      <source>Extra Mystery</source>
      <translation>Mistério Extra</translation>
    </message>
    <message>
      <source>Done: {done} of {count}</source>
      <translation>Concluídos: {done} de {count}</translation>
    </message>
    <message>
      <source>Finish any one to win the day.</source>
      <translation>Conclua qualquer um para ganhar o dia.</translation>
    </message>
    <message>
      <source>{game}: {won} of {count}</source>
      <extracomment>How many of a mystery's deals are won, such as "Golf: 2 of 5". {game} is such as "Klondike".</extracomment>
      <translation>{game}: {won} de {count}</translation>
    </message>
    <message>
      <source>Still sealed</source>
      <extracomment>Of a mystery's envelope.</extracomment>
      <translation>Ainda lacrado</translation>
    </message>
    <message>
      <source>&amp;Awards: {earned} of {count}</source>
      <translation>Con&amp;quistas: {earned} de {count}</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Hoje</translation>
    </message>
    <message>
      <source>Daily Deals</source>
      <translation>Partidas do Dia</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>Metas</translation>
    </message>
    <message>
      <source>Puzzle and Mysteries</source>
      <translation>Exercício e mistérios</translation>
    </message>
    <message>
      <source>&amp;Calendar</source>
      <translation>&amp;Calendário</translation>
    </message>
    <message>
      <source>Every player gets the same challenges, and each can be done. Past days stay open.</source>
      <translation>Os desafios são iguais para todos e têm solução. Os dias passados ficam abertos.</translation>
    </message>
    <message>
      <source>&amp;Awards</source>
      <translation>Con&amp;quistas</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fechar</translation>
    </message>
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Toolbar</source>
      <translation>Barra de ferramentas</translation>
    </message>
  </context>
  <context>
    <name>Training</name>
    <message>
      <source>Training goes on from a spare copy.</source>
      <translation>O treinamento continua a partir de uma cópia de segurança.</translation>
    </message>
    <message>
      <source>Training starts afresh.</source>
      <translation>O treinamento recomeça do zero.</translation>
    </message>
  </context>
  <context>
    <name>TrendChart</name>
    <message>
      <source>{rate} on {day}</source>
      <extracomment>A percentage and a date.</extracomment>
      <translation>{rate} em {day}</translation>
    </message>
    <message>
      <source>game {number}</source>
      <extracomment>On a chart's axis: the first game is game 1.</extracomment>
      <translation>partida {number}</translation>
    </message>
  </context>
  <context>
    <name>TutorDialog</name>
    <message>
      <source>Tutor</source>
      <extracomment>The coach that stops the player at a mistake.</extracomment>
      <translation>Tutor</translation>
    </message>
    <message>
      <source>&amp;Take It Back</source>
      <extracomment>It is the move that the tutor objects to.</extracomment>
      <translation>&amp;Desfazer</translation>
    </message>
    <message>
      <source>Show a &amp;Better Move</source>
      <extracomment>It also takes the move back.</extracomment>
      <translation>&amp;Ver uma melhor</translation>
    </message>
    <message>
      <source>&amp;Keep My Move</source>
      <extracomment>Play the move in spite of the tutor.</extracomment>
      <translation>&amp;Manter minha jogada</translation>
    </message>
  </context>
  <context>
    <name>TutorSwitch</name>
    <message>
      <source>The tutor is thinking...</source>
      <translation>O tutor está pensando...</translation>
    </message>
    <message>
      <source>The tutor is on. It speaks only at a mistake.</source>
      <translation>O tutor está ligado. Ele só fala quando há um erro.</translation>
    </message>
    <message>
      <source>A better line: {moves}.</source>
      <extracomment>{moves} is a list, such as "Draw; five of clubs to column 3".</extracomment>
      <translation>Uma linha melhor: {moves}.</translation>
    </message>
    <message>
      <source>Your move has been taken back. {why}</source>
      <extracomment>{why} is a sentence or two on what was wrong with the move.</extracomment>
      <translation>Sua jogada foi desfeita. {why}</translation>
    </message>
    <message>
      <source>The tutor could not judge that move.</source>
      <translation>O tutor não conseguiu avaliar essa jogada.</translation>
    </message>
  </context>
  <context>
    <name>Why</name>
    <message>
      <source>You passed up a tempting move: {move}.</source>
      <extracomment>Praise. {move} is "five of clubs to column 3" or the like. A sentence on its fault follows.</extracomment>
      <translation>Você evitou uma jogada tentadora: {move}.</translation>
    </message>
    <message>
      <source>The rest of the stock can be seen first, at no cost.</source>
      <translation>Dá para ver antes o resto do monte, sem perder nada.</translation>
    </message>
    <message>
      <source>Playing the {card} can wait until more cards have shown.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} pode esperar até que mais cartas apareçam.</translation>
    </message>
    <message>
      <source>The {card} covers the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:def} cobre {other:def} {pile:de}.</translation>
    </message>
    <message>
      <source>The {card} is of more use in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:def} seria mais útil se fosse para {pile:def}.</translation>
    </message>
    <message>
      <source>That plays the {card} before the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Assim {card:def} sai antes que {other:def}.</translation>
    </message>
    <message>
      <source>That plays the {card} too soon.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Assim {card:def} sai cedo demais.</translation>
    </message>
    <message>
      <source>That turns the stock at the wrong time.</source>
      <translation>Essa compra do monte vem na hora errada.</translation>
    </message>
    <message>
      <source>After that, no card can move.</source>
      <translation>Depois disso, nenhuma carta pode se mover.</translation>
    </message>
    <message>
      <source>The better way joins the {card} to the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>A linha melhor junta {card:def} com {other:def}.</translation>
    </message>
    <message>
      <source>The {card} is holding up the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} está travando a reserva.</translation>
    </message>
    <message>
      <source>Moving the {card} would free a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Mover {card:def} liberaria uma célula.</translation>
    </message>
    <message>
      <source>The {card} lies on a hidden card in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:def} está sobre uma carta oculta {pile:de}.</translation>
    </message>
    <message>
      <source>The {card} lies over the {other}, which its foundation needs next.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} está sobre {other:def}, a próxima carta de que a fundação precisa.</translation>
    </message>
    <message>
      <source>Moving the {card} would make room for a reserve card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Mover {card:def} abriria espaço para uma carta da reserva.</translation>
    </message>
    <message>
      <source>Moving the {card} would empty {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Mover {card:def} esvaziaria {pile:def}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to the foundation.</source>
      <extracomment>"Otherwise" is: without the weaker move, which the sentence before has described. {card} is such as "five of clubs".</extracomment>
      <translation>Sem isso, {card:def} poderia ir para a fundação.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Sem isso, seria possível jogar {card:def}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go on the {other}.</source>
      <extracomment>{other} is the card on which it would be built. {card} is such as "five of clubs".</extracomment>
      <translation>Sem isso, {card:def} poderia ir sobre {other:def}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Sem isso, {card:def} poderia ir para {pile:def}.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>A linha melhor permite comprar {card:def} para a fundação.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>A linha melhor permite comprar {card:def} para {pile:def}.</translation>
    </message>
    <message>
      <source>The better way reaches the {card} in the stock.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>A linha melhor alcança {card:def} no monte.</translation>
    </message>
    <message>
      <source>The better way completes a suit.</source>
      <extracomment>"The better way" is the line of play that the coach prefers.</extracomment>
      <translation>A linha melhor completa um naipe.</translation>
    </message>
    <message>
      <source>The better way gets the {card} off the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>A linha melhor tira {card:def} da reserva.</translation>
    </message>
    <message>
      <source>The better way turns up a hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>A linha melhor revela uma carta oculta {pile:de}.</translation>
    </message>
    <message>
      <source>The better way brings the {card} to its final place.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>A linha melhor leva {card:def} ao seu lugar definitivo.</translation>
    </message>
    <message>
      <source>The better way digs the {card} out of {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>A linha melhor desenterra {card:def} {pile:de}.</translation>
    </message>
    <message>
      <source>The better way empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>A linha melhor esvazia {pile:def}.</translation>
    </message>
    <message>
      <source>After that, the {card} can never reach the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Depois disso, {card:def} nunca mais chega à fundação.</translation>
    </message>
    <message>
      <source>After that, the {card} can never be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Depois disso, nunca mais será possível jogar {card:def}.</translation>
    </message>
    <message>
      <source>In a column, the {card} would be a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Em uma coluna, {card:def} poderia receber {other:def}.</translation>
    </message>
    <message>
      <source>That gives up the {card}, the only place for the {other}.</source>
      <extracomment>"That" is the weaker move. {other} could be built on {card}.</extracomment>
      <translation>Com isso, perde-se {card:def}, o único lugar para {other:def}.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Com isso, {card:def} já não pode receber {other:def}.</translation>
    </message>
    <message>
      <source>The new row covers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>A nova fileira cobre {card:def}.</translation>
    </message>
    <message>
      <source>That draws past the {card}, and more draws will not bring it back.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso deixa passar {card:def}, que não volta por mais que você compre.</translation>
    </message>
    <message>
      <source>Taking the {card} changes the draws, so that the {other} no longer shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top of the waste. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Tirar {card:def} muda as compras, e {other:def} deixa de aparecer.</translation>
    </message>
    <message>
      <source>Taking the {card} now makes the later draws skip the {other}.</source>
      <extracomment>With three cards to a draw. The better line plays other cards first. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Tirar {card:def} agora faz as próximas compras pularem {other:def}.</translation>
    </message>
    <message>
      <source>With the {card} on it, the {other} heads a run that is too long to move.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Com {card:def} em cima, {other:def} encabeça uma sequência longa demais para mover.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:def} bloqueia {other:def} {pile:de}.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}, as mixed suits cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:def} bloqueia {other:def} {pile:de}, pois naipes misturados não se movem juntos.</translation>
    </message>
    <message>
      <source>That uses up the {card}, a partner for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Isso gasta {card:def}, que faria par com {other:def}.</translation>
    </message>
    <message>
      <source>The {card} uses up the {under}, which could take the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} gasta {under:def}, que poderia receber {other:def}.</translation>
    </message>
    <message>
      <source>Playing the {card} would turn up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Jogar {card:def} revelaria uma carta oculta.</translation>
    </message>
    <message>
      <source>Playing the {card} would uncover the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Jogar {card:def} liberaria {other:def}.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, which its twin deeper in {pile} needs.</source>
      <extracomment>Its twin is the same card of another pack, and could be built on {other}. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:def} cobre {other:def}, que faz falta à sua carta gêmea, mais no fundo {pile:de}.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from its twin in {source}.</source>
      <extracomment>Its twin is the same card of another pack. {source} is another column. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:def} ocupa o lugar {pile:de} que serviria para a carta gêmea {source:de}.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which the {other} could use.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card:def} ocupa {pile:def}, que serviria para {other:def}.</translation>
    </message>
    <message>
      <source>The {card} takes the only place for the {other}, in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:def} ocupa o único lugar para {other:def}, o {pile:de}.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card:def} ocupa o lugar {pile:de} que serviria para {other:def}.</translation>
    </message>
    <message>
      <source>The {card} could join the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} poderia ir sobre {other:def}, do mesmo naipe.</translation>
    </message>
    <message>
      <source>The {card} lies on more hidden cards than the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} cobre mais cartas ocultas do que {other:def}.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} ocupa uma célula necessária para {other:def}.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed to move the {other} with its run.</source>
      <extracomment>In FreeCell, a run can move only through empty cells and columns. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} ocupa uma célula necessária para mover {other:def} com sua sequência.</translation>
    </message>
    <message>
      <source>The {card} fills the last cell, and then no card can move.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} ocupa a última célula, e depois nenhuma carta pode se mover.</translation>
    </message>
    <message>
      <source>That deals a row before the {card} has been moved.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso distribui uma fileira antes de mover {card:def}.</translation>
    </message>
    <message>
      <source>That draws before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Assim você compra antes de jogar {card:def}.</translation>
    </message>
    <message>
      <source>That redeals before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Assim você redistribui antes de jogar {card:def}.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Com isso, {card:def} já não pode receber uma carta que ainda vai aparecer.</translation>
    </message>
    <message>
      <source>Moving the {card} empties {pile}, but no king is ready to use it.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Mover {card:def} esvazia {pile:def}, mas não há um rei pronto para ocupar a vaga.</translation>
    </message>
    <message>
      <source>That turns up no card, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso não revela nenhuma carta, mas mover {card:def} revelaria.</translation>
    </message>
    <message>
      <source>That takes no card off the reserve, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Isso não tira nenhuma carta da reserva, mas mover {card:def} tiraria.</translation>
    </message>
    <message>
      <source>That digs in {source}, but {pile} hides fewer cards and can be emptied sooner.</source>
      <extracomment>{source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Isso revela cartas {source:de}, mas {pile:def} esconde menos e pode se esvaziar antes.</translation>
    </message>
    <message>
      <source>That misses an empty column.</source>
      <translation>Com isso, perde-se a chance de esvaziar uma coluna.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which could take any card.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:def} ocupa {pile:def}, que aceitaria qualquer carta.</translation>
    </message>
    <message>
      <source>That parts the {card} from the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Isso separa {card:def} e {other:def}, que são do mesmo naipe.</translation>
    </message>
    <message>
      <source>The {card} lands on the {other}, of another suit, so they cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} fica sobre {other:def}, de outro naipe, e as duas cartas não podem ser movidas juntas.</translation>
    </message>
    <message>
      <source>That misses a longer run of one suit.</source>
      <translation>Com isso, perde-se a chance de formar uma sequência maior do mesmo naipe.</translation>
    </message>
    <message>
      <source>The {card} buries the {other}, which its foundation needs soon.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} enterra {other:def}, que logo fará falta na fundação.</translation>
    </message>
    <message>
      <source>The {card} ties up a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} ocupa uma célula.</translation>
    </message>
    <message>
      <source>The {card} fills the last free cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:def} ocupa a última célula livre.</translation>
    </message>
    <message>
      <source>That leaves the {other} buried, though its foundation needs it soon.</source>
      <extracomment>{other} is a second card.</extracomment>
      <translation>Isso deixa sob outras cartas {other:def}, que logo fará falta na fundação.</translation>
    </message>
    <message>
      <source>That makes a shorter run than the {card}, which the {other} can follow.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Isso rende uma série mais curta do que {card:def}, que permite jogar {other:def} em seguida.</translation>
    </message>
    <message>
      <source>That plays the {card} before you have seen the whole stock, though looking is free.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Assim você joga {card:def} antes de ver o monte todo, embora olhar não custe nada.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:def} cobre {other:def}, que poderia receber uma carta que ainda vai aparecer.</translation>
    </message>
  </context>
  <context>
    <name>WinCalendar</name>
    <message>
      <source>Day</source>
      <translation>Dia</translation>
    </message>
  </context>
  <context>
    <name>_Plaques</name>
    <message>
      <source>Earned</source>
      <extracomment>Of an award.</extracomment>
      <translation>Conquistada</translation>
    </message>
  </context>
  <context>
    <name>_Preview</name>
    <message>
      <source>Reading...</source>
      <translation>Lendo...</translation>
    </message>
  </context>
</TS>
