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
    <name>Cards</name>
    <message>
      <source>ace</source>
      <extracomment>The ranks, as in "ace of spades". Give each the forms that your sentences need.</extracomment>
      <translation>ás|def=o ás</translation>
    </message>
    <message>
      <source>two</source>
      <translation>dois|def=o dois</translation>
    </message>
    <message>
      <source>three</source>
      <translation>três|def=o três</translation>
    </message>
    <message>
      <source>four</source>
      <translation>quatro|def=o quatro</translation>
    </message>
    <message>
      <source>five</source>
      <translation>cinco|def=o cinco</translation>
    </message>
    <message>
      <source>six</source>
      <translation>seis|def=o seis</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>sete|def=o sete</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>oito|def=o oito</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>nove|def=o nove</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>dez|def=o dez</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>valete|def=o valete</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>dama|def=a dama</translation>
    </message>
    <message>
      <source>king</source>
      <translation>rei|def=o rei</translation>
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
      <translation>{rank} de {suit}|def={rank:def} de {suit}</translation>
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
      <source>WINS</source>
      <translation>VITÓRIAS</translation>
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
      <source>DAILY DEAL</source>
      <translation>PARTIDA DO DIA</translation>
    </message>
    <message>
      <source>Win every day of a month for a trophy.</source>
      <translation>Vença todos os dias de um mês e ganhe um troféu.</translation>
    </message>
    <message numerus="yes">
      <source>and %n more</source>
      <extracomment>Trophies that do not fit.</extracomment>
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
      <source>The coach ran into an error, and has no answer. The details are in errors.log.</source>
      <translation>O treinador encontrou um erro e não tem resposta. Os detalhes estão em errors.log.</translation>
    </message>
    <message>
      <source>The coach does not know: this position is too hard to decide.</source>
      <translation>O treinador não sabe: esta posição é difícil demais de avaliar.</translation>
    </message>
    <message>
      <source>{title}: {text}</source>
      <extracomment>A heading and what follows it, such as "Better move: Draw twice." {text} is text that is quoted or shown as it is.</extracomment>
      <translation>{title}: {text}</translation>
    </message>
    <message>
      <source>{number}%</source>
      <extracomment>A percentage. Put the sign, and any space, where your language has them.</extracomment>
      <translation>{number}%</translation>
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
      <source>Date</source>
      <translation>Data</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jogo</translation>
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
    <name>DailyDialog</name>
    <message>
      <source>Days in a row: {streak} (your best: {best})</source>
      <translation>Dias seguidos: {streak} (seu recorde: {best})</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Vitória</translation>
    </message>
    <message>
      <source>Not won yet</source>
      <translation>Ainda sem vitória</translation>
    </message>
    <message>
      <source>Won: {games}</source>
      <extracomment>{games} is a list of games, such as "Klondike and Spider".</extracomment>
      <translation>Vitória em: {games}</translation>
    </message>
    <message>
      <source>You won every day of this month. Its trophy is on your Report Card.</source>
      <translation>Você venceu todos os dias deste mês. O troféu está no seu Boletim.</translation>
    </message>
    <message>
      <source>Days won this month: {won} of {days}. Win them all for a trophy.</source>
      <translation>Dias ganhos neste mês: {won} de {days}. Vença todos e ganhe um troféu.</translation>
    </message>
    <message>
      <source>Daily Deal</source>
      <translation>Partida do Dia</translation>
    </message>
    <message>
      <source>Every day has its own winnable deals, the same for every player. Win any one to win the day. Past days stay open.</source>
      <translation>Cada dia tem suas partidas com solução, iguais para todos. Vença qualquer uma para ganhar o dia. Os dias passados continuam abertos.</translation>
    </message>
  </context>
  <context>
    <name>DeadEndBar</name>
    <message>
      <source>No moves are left.</source>
      <translation>Não há mais jogadas.</translation>
    </message>
    <message>
      <source>No useful moves are left.</source>
      <translation>Não há mais jogadas úteis.</translation>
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
    <message>
      <source>Close</source>
      <translation>Fechar</translation>
    </message>
    <message>
      <source>Look at the table</source>
      <translation>Deixa a mesa à vista</translation>
    </message>
  </context>
  <context>
    <name>DeckDialog</name>
    <message>
      <source>Deck</source>
      <extracomment>The dialog of View, Cards and Table.</extracomment>
      <translation>Baralho</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Prévia</translation>
    </message>
    <message>
      <source>Card &amp;back:</source>
      <translation>&amp;Verso das cartas:</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Verso das cartas</translation>
    </message>
    <message>
      <source>&amp;Table colour:</source>
      <translation>Cor da &amp;mesa:</translation>
    </message>
    <message>
      <source>Table colour</source>
      <translation>Cor da mesa</translation>
    </message>
    <message>
      <source>&amp;Large print</source>
      <translation>&amp;Letras grandes</translation>
    </message>
    <message>
      <source>Big ranks and suits in place of the pips and figures</source>
      <translation>Valores e naipes grandes no lugar dos símbolos e das figuras</translation>
    </message>
    <message>
      <source>&amp;Four colours</source>
      <translation>&amp;Quatro cores</translation>
    </message>
    <message>
      <source>Each suit has its own colour: two warm and two dark</source>
      <translation>Cada naipe tem sua cor: duas quentes e duas escuras</translation>
    </message>
  </context>
  <context>
    <name>Ending</name>
    <message>
      <source>Play on? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Continuar? (Y = sim, N = não)</translation>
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
      <source>Keep Playing</source>
      <translation>Continuar jogando</translation>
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
      <source>The new options apply from the next deal.</source>
      <translation>As novas opções valem a partir da próxima partida.</translation>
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
      <source>at move {number}</source>
      <extracomment>Beside a game in a menu: how far its unfinished deal has got.</extracomment>
      <translation>na jogada {number}</translation>
    </message>
  </context>
  <context>
    <name>Games</name>
    <message>
      <source>Canfield</source>
      <translation>Canfield</translation>
    </message>
    <message>
      <source>The casino game: work off a reserve of thirteen.</source>
      <translation>O jogo dos cassinos: esvazie uma reserva de treze cartas.</translation>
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
      <source>Golf</source>
      <translation>Golfe</translation>
    </message>
    <message>
      <source>Quick and light: clear the columns, one up or one down.</source>
      <translation>Rápido e leve: limpe as colunas, um valor acima ou abaixo.</translation>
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
      <source>Klondike</source>
      <extracomment>Name each game as players of your language know it.</extracomment>
      <translation>Klondike</translation>
    </message>
    <message>
      <source>The classic: seven columns and a stock to turn.</source>
      <translation>A paciência clássica: sete colunas e um monte para virar.</translation>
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
      <source>Pyramid</source>
      <translation>Pirâmide</translation>
    </message>
    <message>
      <source>Take the pyramid apart in pairs that add up to 13.</source>
      <translation>Desmonte a pirâmide em pares que somam 13.</translation>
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
      <source>TriPeaks</source>
      <translation>TriPeaks</translation>
    </message>
    <message>
      <source>Clear three peaks, one up or one down, in long streaks.</source>
      <translation>Limpe três picos em longas séries, um valor acima ou abaixo.</translation>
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
      <source>Export Hall of Fame</source>
      <translation>Exportar o Hall da Fama</translation>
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
      <source>Try It</source>
      <translation>Experimente</translation>
    </message>
    <message>
      <source>{link}: learn the rules on the real table, in a dozen guided moves. Your own game waits.</source>
      <extracomment>{link} is "Try It".</extracomment>
      <translation>{link}: aprenda as regras na própria mesa, em cerca de doze jogadas guiadas. Sua partida fica esperando.</translation>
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
      <source>Daily and monthly</source>
      <translation>Desafios do dia e do mês</translation>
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
      <source>Messages</source>
      <translation>Mensagens</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Glossário</translation>
    </message>
  </context>
  <context>
    <name>Help pictures</name>
    <message>
      <source>Foundations</source>
      <extracomment>The labels of piles in the manual's pictures.</extracomment>
      <translation>Fundações</translation>
    </message>
    <message>
      <source>Finished suits</source>
      <translation>Naipes completos</translation>
    </message>
    <message>
      <source>Discard pile</source>
      <translation>Pilha de saída</translation>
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
      <source>Fans</source>
      <translation>Leques</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Colunas</translation>
    </message>
    <message>
      <source>Redeal</source>
      <translation>Redistribuir</translation>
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
      <source>That gives the buried cards another chance.</source>
      <translation>Isso dá outra chance às cartas presas.</translation>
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
      <source>That card can go to the foundation.</source>
      <translation>Essa carta pode ir para a fundação.</translation>
    </message>
    <message>
      <source>The {card} can then go to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Depois, {card:def} pode ir para a fundação.</translation>
    </message>
    <message>
      <source>That card can go to {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Essa carta pode ir para {pile:def}.</translation>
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
      <source>That completes a suit.</source>
      <translation>Isso completa um naipe.</translation>
    </message>
    <message>
      <source>That brings out a reserve card.</source>
      <translation>Isso faz sair uma carta da reserva.</translation>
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
      <source>That brings one more card into play.</source>
      <translation>Isso põe mais uma carta em jogo.</translation>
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
      <source>It is wanted first as a place for the {card}.</source>
      <extracomment>"It" is the card of the sentence before, which should not go to the foundation yet. {card} is such as "five of clubs".</extracomment>
      <translation>Antes, essa carta precisa receber {card:def}.</translation>
    </message>
    <message>
      <source>That place is wanted for the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Esse lugar deve ficar para {card:def}.</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>Accuracy</source>
      <translation>Precisão</translation>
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
      <source>D Redeal</source>
      <translation>D Redistribuir</translation>
    </message>
    <message>
      <source>D Draw</source>
      <translation>D Comprar</translation>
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
    <name>Lesson: FreeCell</name>
    <message>
      <source>Your aim is to put every card on the four foundations. Each starts with an ace. Drag the ace of hearts there, or double-click it.</source>
      <translation>Seu objetivo é levar todas as cartas para as quatro fundações. Cada uma começa com um ás. Arraste o ás de copas até lá, ou clique duas vezes nele.</translation>
    </message>
    <message>
      <source>The king is in the way of the 2 of hearts. Park it in a cell. Each of the four cells holds one card.</source>
      <translation>O rei está bloqueando o 2 de copas. Guarde-o em uma célula. Cabe uma carta em cada uma das quatro células.</translation>
    </message>
    <message>
      <source>A foundation goes up in one suit, so the 2 follows its ace.</source>
      <translation>A fundação cresce em um só naipe, então o 2 vai sobre o seu ás.</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the other colour. Put the red 9 on the black 10.</source>
      <translation>Nas colunas, uma carta vai sobre outra de cor oposta e um valor acima. Ponha o 9 vermelho sobre o 10 preto.</translation>
    </message>
    <message>
      <source>And the black 8 on the red 9.</source>
      <translation>E o 8 preto sobre o 9 vermelho.</translation>
    </message>
    <message>
      <source>A run can move together if it is at most one card longer than you have empty cells. Take the 10, 9 and 8 to the red jack.</source>
      <translation>Uma sequência pode ser movida inteira se tiver no máximo uma carta a mais que o número de células vazias. Leve o 10, o 9 e o 8 até o valete vermelho.</translation>
    </message>
    <message>
      <source>Park the queen in the next cell.</source>
      <translation>Guarde a dama na próxima célula.</translation>
    </message>
    <message>
      <source>Send up the ace of spades. That empties its column.</source>
      <translation>Suba o ás de espadas. Isso esvazia a coluna dele.</translation>
    </message>
    <message>
      <source>An empty column takes any card. Bring the king back from its cell.</source>
      <translation>Uma coluna vazia aceita qualquer carta. Traga o rei de volta da célula.</translation>
    </message>
    <message>
      <source>The queen can leave her cell too, onto the king.</source>
      <translation>A dama também pode sair da célula e ir sobre o rei.</translation>
    </message>
    <message>
      <source>With all four cells empty, five cards could move. Take the jack and its run to the queen.</source>
      <translation>Com as quatro células vazias, daria para mover cinco cartas. Leve o valete e sua sequência até a dama.</translation>
    </message>
    <message>
      <source>Those are all the rules. Each empty column doubles the run that you can move, so keep cells and columns free.</source>
      <translation>Essas são todas as regras. Cada coluna vazia dobra a sequência que você pode mover, então mantenha células e colunas livres.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Golf</name>
    <message>
      <source>Your aim is to clear the columns. A column's top card may go on the discard pile if it is one rank higher or lower. Click the 9.</source>
      <translation>Seu objetivo é limpar as colunas. A carta de cima de uma coluna pode ir para a pilha de saída se estiver um valor acima ou abaixo. Clique no 9.</translation>
    </message>
    <message>
      <source>Now the 9 is the card to match. Suits and colours do not matter. Click the 10.</source>
      <translation>Agora a carta que vale é o 9. Naipes e cores não importam. Clique no 10.</translation>
    </message>
    <message>
      <source>You may change direction at any time. Go back down to the 9.</source>
      <translation>Você pode mudar de sentido quando quiser. Desça de volta para o 9.</translation>
    </message>
    <message>
      <source>Each card that you take uncovers another. Click the 8.</source>
      <translation>Cada carta que você tira libera outra. Clique no 8.</translation>
    </message>
    <message>
      <source>And the 7.</source>
      <translation>E no 7.</translation>
    </message>
    <message>
      <source>When you cannot go on, or would rather not, click the stock for a new card. You go through the stock only once.</source>
      <translation>Quando não puder ou não quiser continuar, clique no monte para virar uma nova carta. Você só passa pelo monte uma vez.</translation>
    </message>
    <message>
      <source>The queen goes on the jack.</source>
      <translation>A dama vai sobre o valete.</translation>
    </message>
    <message>
      <source>And the king on the queen.</source>
      <translation>E o rei sobre a dama.</translation>
    </message>
    <message>
      <source>Kings and aces are not neighbours, so the ace cannot follow. Only a queen goes on a king.</source>
      <translation>Reis e ases não são vizinhos, então o ás não pode vir agora. Sobre um rei, só vai uma dama.</translation>
    </message>
    <message>
      <source>Nothing fits the queen. Click the stock.</source>
      <translation>Nada combina com a dama. Clique no monte.</translation>
    </message>
    <message>
      <source>An ace goes only on a 2. Now it can leave.</source>
      <translation>Um ás só vai sobre um 2. Agora ele pode sair.</translation>
    </message>
    <message>
      <source>Those are all the rules. Each card left in the columns adds one to your score, and the lowest score is the best.</source>
      <translation>Essas são todas as regras. Cada carta que sobra nas colunas soma um ponto, e quanto menos pontos, melhor.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Intelligence</name>
    <message>
      <source>Your aim is to put two packs on eight foundations. Aces go there as they are dealt. Send the 2 of hearts up after its ace.</source>
      <translation>Seu objetivo é levar dois baralhos para oito fundações. Os ases vão para lá assim que saem. Suba o 2 de copas, que vem depois do ás.</translation>
    </message>
    <message>
      <source>Only the top card of a fan, at its right, can move. Now it is the 3 of hearts.</source>
      <translation>Só a carta de cima de um leque, a da direita, pode ser movida. Agora é o 3 de copas.</translation>
    </message>
    <message>
      <source>The 4 of hearts is next.</source>
      <translation>O 4 de copas é o próximo.</translation>
    </message>
    <message>
      <source>On a fan, a card goes on its own suit, one rank up or down. Put the 7 of clubs on the 8.</source>
      <translation>Nos leques, uma carta vai sobre outra do mesmo naipe, um valor acima ou abaixo. Ponha o 7 de paus sobre o 8.</translation>
    </message>
    <message>
      <source>A fan may change direction. Put the other 8 of clubs on the 7.</source>
      <translation>Um leque pode mudar de sentido. Ponha o outro 8 de paus sobre o 7.</translation>
    </message>
    <message>
      <source>Cards move one at a time. The 9 of clubs goes on the 8.</source>
      <translation>As cartas são movidas uma de cada vez. O 9 de paus vai sobre o 8.</translation>
    </message>
    <message>
      <source>Empty the first fan: put its 9 of diamonds on the 10.</source>
      <translation>Esvazie o primeiro leque: ponha o 9 de ouros sobre o 10.</translation>
    </message>
    <message>
      <source>An emptied fan takes three new cards from the stock at once, and an ace among them goes up. Send up the 2 of spades.</source>
      <translation>Um leque esvaziado recebe na hora três cartas do monte e, se vier um ás, ele sobe. Suba o 2 de espadas.</translation>
    </message>
    <message>
      <source>And the 3 of spades.</source>
      <translation>E o 3 de espadas.</translation>
    </message>
    <message>
      <source>You never draw from the stock. Clicking it redeals: the fans and the stock are shuffled together. Try it now.</source>
      <translation>Você nunca compra do monte. Clicar nele redistribui as cartas: os leques e o monte são embaralhados juntos. Experimente agora.</translation>
    </message>
    <message>
      <source>Those are all the rules. You have two redeals. Empty as many fans as you can before each.</source>
      <translation>Essas são todas as regras. Você tem duas redistribuições. Antes de cada uma, esvazie todos os leques que puder.</translation>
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
    <name>Lesson: La Belle Lucie</name>
    <message>
      <source>Your aim is to put every card on the foundations. Only the top card of a fan, at its right, can move. Send up the ace of hearts.</source>
      <translation>Seu objetivo é levar todas as cartas para as fundações. Só a carta de cima de um leque, a da direita, pode ser movida. Suba o ás de copas.</translation>
    </message>
    <message>
      <source>A foundation goes up in one suit. The 2 of hearts is next.</source>
      <translation>A fundação cresce em um só naipe. O 2 de copas é o próximo.</translation>
    </message>
    <message>
      <source>Send up the 3 too. Its fan is then empty, and an empty fan stays empty.</source>
      <translation>Suba também o 3. O leque dele fica vazio, e um leque vazio continua vazio.</translation>
    </message>
    <message>
      <source>On a fan, a card goes on the next higher card of its own suit. Put the 7 of clubs on the 8 of clubs.</source>
      <translation>Nos leques, uma carta vai sobre outra do mesmo naipe e um valor acima. Ponha o 7 de paus sobre o 8 de paus.</translation>
    </message>
    <message>
      <source>That freed the ace of spades. Send it up.</source>
      <translation>Isso liberou o ás de espadas. Leve-o para a fundação.</translation>
    </message>
    <message>
      <source>A fan may grow to any length. The 6 of clubs goes on the 7.</source>
      <translation>Um leque pode crescer sem limite. O 6 de paus vai sobre o 7.</translation>
    </message>
    <message>
      <source>Cards move only one at a time, and a card that has moved once cannot move to a fan again. Put the 6 of diamonds on the 7.</source>
      <translation>Só se move uma carta de cada vez, e a que já foi movida não pode ir para outro leque. Ponha o 6 de ouros sobre o 7.</translation>
    </message>
    <message>
      <source>Now the 5 of diamonds can follow.</source>
      <translation>Agora o 5 de ouros pode ir em seguida.</translation>
    </message>
    <message>
      <source>That was worth it, for the 2 of spades is free. Send it up.</source>
      <translation>Valeu a pena, pois o 2 de espadas ficou livre. Leve-o para a fundação.</translation>
    </message>
    <message>
      <source>When you are stuck, click the round arrow to redeal. All the cards in the fans are shuffled and dealt again.</source>
      <translation>Quando não tiver mais o que jogar, clique na seta redonda para redistribuir. Todas as cartas dos leques são embaralhadas e distribuídas de novo.</translation>
    </message>
    <message>
      <source>Those are all the rules. You have two redeals, so send up all that you can before each.</source>
      <translation>Essas são todas as regras. Você tem duas redistribuições, então suba tudo o que puder antes de cada uma.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Pyramid</name>
    <message>
      <source>Your aim is to clear the pyramid, in cards that add up to 13. A king is 13 by itself. Click it.</source>
      <translation>Seu objetivo é limpar a pirâmide, tirando cartas que somem 13. O rei vale 13 sozinho. Clique nele.</translation>
    </message>
    <message>
      <source>The 6 and the 7 make 13. Click one and then the other, or drag one onto the other.</source>
      <translation>O 6 e o 7 somam 13. Clique em um e depois no outro, ou arraste um sobre o outro.</translation>
    </message>
    <message>
      <source>A card is in play once both cards that cover it are gone. An ace is 1 and a queen 12, so pair them.</source>
      <translation>Uma carta entra em jogo quando saem as duas que a cobrem. O ás vale 1 e a dama 12, então combine os dois.</translation>
    </message>
    <message>
      <source>The face-up card beside the stock is in play too. Pair its 9 with the 4.</source>
      <translation>A carta aberta ao lado do monte também está em jogo. Combine esse 9 com o 4.</translation>
    </message>
    <message>
      <source>The 5 has no partner. Click the face-down stock to move it to the waste and see the next card.</source>
      <translation>O 5 não tem par. Clique no monte fechado para mandar o 5 para o descarte e ver a próxima carta.</translation>
    </message>
    <message>
      <source>The top card of the waste stays in play. Pair it with the 8.</source>
      <translation>A carta de cima do descarte continua em jogo. Combine-a com o 8.</translation>
    </message>
    <message>
      <source>You never have to take a pair at once. Click the stock again.</source>
      <translation>Você nunca precisa tirar um par na hora. Clique no monte de novo.</translation>
    </message>
    <message>
      <source>A jack is 11. Pair the jack in the waste with the 2.</source>
      <translation>O valete vale 11. Combine o valete do descarte com o 2.</translation>
    </message>
    <message>
      <source>Here is another uncovered king.</source>
      <translation>Aqui está outro rei livre.</translation>
    </message>
    <message>
      <source>A pair from the pyramid opens the most. Take the 4 and the 9.</source>
      <translation>Um par da própria pirâmide é o que mais abre o jogo. Tire o 4 e o 9.</translation>
    </message>
    <message>
      <source>And the 3 with the 10.</source>
      <translation>E o 3 com o 10.</translation>
    </message>
    <message>
      <source>Those are all the rules. You may go through the stock three times.</source>
      <translation>Essas são todas as regras. Você pode passar pelo monte três vezes.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Spider</name>
    <message>
      <source>Your aim is to build whole suits from the king down to the ace. One is begun for you. Put the 8 of spades on the 9.</source>
      <translation>Seu objetivo é montar naipes completos, do rei ao ás. Um já está começado. Ponha o 8 de espadas sobre o 9.</translation>
    </message>
    <message>
      <source>Add the 7. The hidden card under it turns up by itself.</source>
      <translation>Acrescente o 7. A carta oculta embaixo dele vira sozinha.</translation>
    </message>
    <message>
      <source>A card may go on any card that is one rank higher, whatever the suit. Put the 5 of spades on the 6 of hearts.</source>
      <translation>Uma carta pode ir sobre qualquer outra um valor acima, seja qual for o naipe. Ponha o 5 de espadas sobre o 6 de copas.</translation>
    </message>
    <message>
      <source>Put the 4 of spades on the 5.</source>
      <translation>Ponha o 4 de espadas sobre o 5.</translation>
    </message>
    <message>
      <source>Only cards of one suit move together, so the heart is shaded. An empty column takes anything: move the 5 and the 4 there.</source>
      <translation>Só cartas do mesmo naipe se movem juntas, por isso a de copas está sombreada. Uma coluna vazia aceita tudo: leve o 5 e o 4 para lá.</translation>
    </message>
    <message>
      <source>Go on with your suit. The 6 of spades goes on the 7.</source>
      <translation>Continue o seu naipe. O 6 de espadas vai sobre o 7.</translation>
    </message>
    <message>
      <source>Now bring the 5 and the 4 together.</source>
      <translation>Agora traga o 5 e o 4 juntos.</translation>
    </message>
    <message>
      <source>Add the 3.</source>
      <translation>Acrescente o 3.</translation>
    </message>
    <message>
      <source>You need new cards, but no row can be dealt while a column is empty. Fill it with the king of hearts.</source>
      <translation>Você precisa de novas cartas, mas não pode distribuir uma fileira enquanto houver coluna vazia. Preencha-a com o rei de copas.</translation>
    </message>
    <message>
      <source>Click the stock to deal one card onto every column.</source>
      <translation>Clique no monte para distribuir uma carta em cada coluna.</translation>
    </message>
    <message>
      <source>By luck, the 2 fell in its place. Add the ace, and the finished suit leaves by itself.</source>
      <translation>Por sorte, o 2 caiu no lugar certo. Acrescente o ás, e o naipe completo sai sozinho.</translation>
    </message>
    <message>
      <source>Those are all the rules. Eight finished suits win the game.</source>
      <translation>Essas são todas as regras. Com oito naipes completos, você vence.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: TriPeaks</name>
    <message>
      <source>Your aim is to clear the three peaks. A face-up card may go on the discard pile if it is one rank higher or lower. Click the queen.</source>
      <translation>Seu objetivo é limpar os três picos. Uma carta aberta pode ir para a pilha de saída se estiver um valor acima ou abaixo. Clique na dama.</translation>
    </message>
    <message>
      <source>Now the queen is the card to match. Suits and colours do not matter. Click the king.</source>
      <translation>Agora a carta que vale é a dama. Naipes e cores não importam. Clique no rei.</translation>
    </message>
    <message>
      <source>A card turns up when both cards that cover it are gone. Kings and aces are neighbours, so click the ace.</source>
      <translation>Uma carta vira quando saem as duas que a cobrem. Reis e ases são vizinhos, então clique no ás.</translation>
    </message>
    <message>
      <source>The 2 follows the ace. Each card of a streak scores more than the last.</source>
      <translation>O 2 vem depois do ás. Cada carta de uma série vale mais pontos que a anterior.</translation>
    </message>
    <message>
      <source>You may change direction at any time. Go back down to the ace.</source>
      <translation>Você pode mudar de sentido quando quiser. Desça de volta para o ás.</translation>
    </message>
    <message>
      <source>Nothing fits. Click the stock for a new card, which ends the streak. You go through the stock only once.</source>
      <translation>Nada combina. Clique no monte para virar uma nova carta, o que encerra a série. Você só passa pelo monte uma vez.</translation>
    </message>
    <message>
      <source>Take the 7. A card high in a peak is worth more to you than one in the bottom row.</source>
      <translation>Tire o 7. Uma carta no alto de um pico é mais útil para você do que uma da fileira de baixo.</translation>
    </message>
    <message>
      <source>Then the 8.</source>
      <translation>Depois, o 8.</translation>
    </message>
    <message>
      <source>And the 9 that it turned up.</source>
      <translation>E o 9 que ele revelou.</translation>
    </message>
    <message>
      <source>The 10 uncovers the top of the peak.</source>
      <translation>O 10 libera o topo do pico.</translation>
    </message>
    <message>
      <source>Take the 9. Each peak that you clear earns a bonus.</source>
      <translation>Tire o 9. Cada pico que você limpa rende um bônus.</translation>
    </message>
    <message>
      <source>Those are all the rules. Look for long streaks, and draw only when you must.</source>
      <translation>Essas são todas as regras. Procure séries longas e só compre quando for preciso.</translation>
    </message>
  </context>
  <context>
    <name>Lists</name>
    <message>
      <source>{first}, {rest}</source>
      <extracomment>Joins a list, of cards for instance. To give the list a form, pass it on to both parts.</extracomment>
      <translation>{first}, {rest}</translation>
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
      <source>Dail&amp;y Deal...</source>
      <translation>Partida do &amp;Dia...</translation>
    </message>
    <message>
      <source>One winnable deal a day, the same for everyone</source>
      <translation>Uma partida com solução por dia, igual para todos</translation>
    </message>
    <message>
      <source>&amp;Monthly Mystery...</source>
      <translation>&amp;Mistério do Mês...</translation>
    </message>
    <message>
      <source>Open this month's envelope: a run of deals with a word to earn</source>
      <translation>Abre o envelope deste mês: uma série de partidas que vale uma palavra</translation>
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
      <source>Play all the remaining cards to the foundations</source>
      <translation>Leva todas as cartas restantes para as fundações</translation>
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
      <source>One click moves a card to its most likely place</source>
      <translation>Um clique leva a carta ao lugar mais provável</translation>
    </message>
    <message>
      <source>All &amp;Options...</source>
      <translation>Todas as &amp;opções...</translation>
    </message>
    <message>
      <source>Change this game's options</source>
      <translation>Altera as opções deste jogo</translation>
    </message>
    <message>
      <source>&amp;Cards and Table...</source>
      <translation>&amp;Cartas e mesa...</translation>
    </message>
    <message>
      <source>Choose the card back, the card faces and the table colour</source>
      <translation>Permite escolher o verso e a frente das cartas e a cor da mesa</translation>
    </message>
    <message>
      <source>&amp;Left-handed Layout</source>
      <translation>&amp;Mesa para canhotos</translation>
    </message>
    <message>
      <source>Put the stock on the right</source>
      <translation>Põe o monte à direita</translation>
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
      <source>Take up the deal that was set aside</source>
      <translation>Retoma a partida que ficou guardada</translation>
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
      <source>Play the last cards by themselves once the game is sure to be won</source>
      <translation>Joga as últimas cartas por você quando a vitória está garantida</translation>
    </message>
    <message>
      <source>Reset &amp;Vegas Total...</source>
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
      <source>Column &amp;Numbers</source>
      <translation>&amp;Números das colunas</translation>
    </message>
    <message>
      <source>Show the numbers and letters to type for each pile</source>
      <translation>Mostra o número ou a letra a digitar para cada pilha</translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>The file {file} cannot be saved ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Não foi possível salvar o arquivo {file} ({reason}).</translation>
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
      <source>drew {cards}</source>
      <extracomment>Spoken after a draw. {cards} is a list of cards.</extracomment>
      <translation>comprou {cards}</translation>
    </message>
    <message>
      <source>a suit of {suit} is finished</source>
      <extracomment>Spoken in Spider, when a run from king to ace leaves the table. {suit} is such as "hearts".</extracomment>
      <translation>um naipe de {suit} está completo</translation>
    </message>
    <message>
      <source>{pile} now shows {card}</source>
      <extracomment>Spoken: {card} is the new top card of {pile}.</extracomment>
      <translation>{pile:def} agora mostra {card:def}</translation>
    </message>
  </context>
  <context>
    <name>MysteryDialog</name>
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
      <source>Any deal</source>
      <translation>Qualquer partida</translation>
    </message>
    <message>
      <source>Winnable: Easy</source>
      <translation>Com solução: fácil</translation>
    </message>
    <message>
      <source>Winnable: Medium</source>
      <translation>Com solução: média</translation>
    </message>
    <message>
      <source>Winnable: Hard</source>
      <translation>Com solução: difícil</translation>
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
      <source>Deal #{deal} is waiting at move {number}.</source>
      <extracomment>{deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>A partida nº {deal} está parada na jogada {number}.</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Novo jogo</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Jogos</translation>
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
      <source>{game} Options</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Opções de {game}</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Opções</translation>
    </message>
    <message>
      <source>One-clic&amp;k Play</source>
      <translation>Jogar com um cli&amp;que</translation>
    </message>
    <message>
      <source>One click plays a card to its obvious place</source>
      <translation>Um clique leva a carta ao lugar mais óbvio</translation>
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
    <name>PageView</name>
    <message>
      <source>Link: {words}</source>
      <translation>Link: {words}</translation>
    </message>
  </context>
  <context>
    <name>Panels</name>
    <message>
      <source>The Coach pane will open when you leave the puzzles.</source>
      <translation>O painel do treinador será aberto quando você sair dos exercícios.</translation>
    </message>
    <message>
      <source>The Coach pane is open. Tab leads to its moves.</source>
      <translation>O painel do treinador está aberto. Tab leva às jogadas dele.</translation>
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
      <source>cell {number}</source>
      <extracomment>A free cell, which holds one card.</extracomment>
      <translation>célula {number}|def=a célula {number}|de=da célula {number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>coluna {number}|def=a coluna {number}|de=da coluna {number}</translation>
    </message>
    <message>
      <source>fan {number}</source>
      <extracomment>A few cards spread sideways, in La Belle Lucie and Intelligence.</extracomment>
      <translation>leque {number}|def=o leque {number}|de=do leque {number}</translation>
    </message>
    <message>
      <source>place {number}</source>
      <extracomment>The place of one card in a pyramid or a peak.</extracomment>
      <translation>casa {number}|def=a casa {number}|de=da casa {number}</translation>
    </message>
    <message>
      <source>top of the stock</source>
      <extracomment>A pile: the face-up card on the stock.</extracomment>
      <translation>topo do monte|def=o topo do monte|de=do topo do monte</translation>
    </message>
    <message>
      <source>finished suit {number}</source>
      <extracomment>A pile: a whole suit that has left the table.</extracomment>
      <translation>naipe completo {number}|def=o naipe completo {number}|de=do naipe completo {number}</translation>
    </message>
  </context>
  <context>
    <name>PlayCommands</name>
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
      <source>Puzzle {number} of {count}</source>
      <translation>Exercício {number} de {count}</translation>
    </message>
    <message>
      <source>{mark} at move {number}:
{move}</source>
      <extracomment>Two lines, such as "Blunder at move 12" and "Nine of clubs to column 3". {move} is a move.</extracomment>
      <translation>{mark} na jogada {number}:
{move}</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Resolvidos: {solved} de {count}</translation>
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
      <source>The coach is thinking...</source>
      <translation>O treinador está pensando...</translation>
    </message>
    <message>
      <source>Find a better move, and play it on the table.</source>
      <translation>Encontre uma jogada melhor e faça-a na mesa.</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Tentar de novo</translation>
    </message>
    <message>
      <source>Show the &amp;Answer</source>
      <translation>&amp;Mostrar a resposta</translation>
    </message>
    <message>
      <source>&amp;Next Puzzle</source>
      <translation>Pró&amp;ximo exercício</translation>
    </message>
    <message>
      <source>&amp;Back to the Review</source>
      <translation>&amp;Voltar à análise</translation>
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
      <source>{text} shows a game under way; give the board as it was dealt</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} mostra uma partida em andamento; informe a mesa como foi distribuída</translation>
    </message>
    <message>
      <source>a FreeCell board, as it was dealt, has eight lines of 7, 7, 7, 7, 6, 6, 6 and 6 cards, or six lines of 8 and one of 4; this has lines of {counts}</source>
      <translation>uma mesa de FreeCell, como foi distribuída, tem oito linhas de 7, 7, 7, 7, 6, 6, 6 e 6 cartas, ou seis linhas de 8 e uma de 4; esta tem linhas de {counts}</translation>
    </message>
    <message>
      <source>this is a formatted document; save it as plain text</source>
      <translation>este é um documento formatado; salve-o como texto simples</translation>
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
      <source>line {line}: {cause}</source>
      <extracomment>These start with a small letter. Quoted keys and words of a record stay in English. {cause} is a clause.</extracomment>
      <translation>linha {line}: {cause}</translation>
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
      <source>the record has no "{key}:" line</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>o registro não tem a linha "{key}:"</translation>
    </message>
    <message>
      <source>a record has "deal:" or "pack:", but not both</source>
      <translation>um registro tem "deal:" ou "pack:", mas não os dois</translation>
    </message>
    <message>
      <source>{key} is given twice, as {first} and as {second}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} aparece duas vezes, como {first} e como {second}</translation>
    </message>
    <message>
      <source>move {number}, {move}, is not legal. {reason}</source>
      <extracomment>{move} is a move. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>a jogada {number}, {move}, não é válida. {reason}</translation>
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
    <name>Records</name>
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
      <translation>Não há texto do qual ler uma partida.</translation>
    </message>
    <message>
      <source>The game was opened, but not all of its text was understood:</source>
      <translation>A partida foi aberta, mas nem todo o texto foi entendido:</translation>
    </message>
    <message>
      <source>SolonQt games (*.solon)</source>
      <translation>Partidas do SolonQt (*.solon)</translation>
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
    <message numerus="yes">
      <source>That run is too long for the free cells and columns: only %n can move there.</source>
      <translation>
        <numerusform>A sequência é longa demais para as células e colunas livres: só %n carta pode ir para lá.</numerusform>
        <numerusform>A sequência é longa demais para as células e colunas livres: só %n cartas podem ir para lá.</numerusform>
      </translation>
    </message>
    <message>
      <source>Foundation cards stay where they are. The Options menu can let them come back.</source>
      <translation>As cartas das fundações ficam onde estão. No menu Opções, você pode deixar que voltem.</translation>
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
      <source>Cards move together only if they run down in one suit.</source>
      <translation>As cartas só se movem juntas em ordem decrescente e no mesmo naipe.</translation>
    </message>
    <message>
      <source>Put a card in every column before you deal another row.</source>
      <translation>Ponha uma carta em cada coluna antes de distribuir outra fileira.</translation>
    </message>
    <message>
      <source>A suit leaves by itself, once it runs from king down to ace.</source>
      <translation>Um naipe sai sozinho quando fica completo, do rei ao ás.</translation>
    </message>
  </context>
  <context>
    <name>Remarks</name>
    <message>
      <source>The game is paused.</source>
      <translation>A partida está pausada.</translation>
    </message>
    <message>
      <source>{deal} is set aside, and the Game menu offers it back.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>A partida {deal} ficou guardada e pode ser retomada no menu Jogo.</translation>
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
      <source>Every card can go up now.</source>
      <extracomment>"Up" is to the foundations.</extracomment>
      <translation>Todas as cartas já podem subir.</translation>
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
      <source>Print &amp;all words (%n page(s))</source>
      <translation>
        <numerusform>Imprimir &amp;todas as palavras (%n página)</numerusform>
        <numerusform>Imprimir &amp;todas as palavras (%n páginas)</numerusform>
      </translation>
    </message>
    <message>
      <source>The Report Card could not be printed.</source>
      <translation>Não foi possível imprimir o Boletim.</translation>
    </message>
    <message>
      <source>Save Report Card as PDF</source>
      <translation>Salvar o Boletim como PDF</translation>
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
      <source>Save Report Card to Send</source>
      <translation>Salvar o Boletim para enviar</translation>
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
      <source>This game can still be won, though move {worst} put it at risk.</source>
      <translation>Ainda é possível vencer esta partida, embora a jogada {worst} a tenha posto em risco.</translation>
    </message>
    <message>
      <source>You have played well, and this game can still be won.</source>
      <translation>Você jogou bem até aqui, e ainda é possível vencer.</translation>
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
      <source>Move {worst} cost you the most.</source>
      <translation>A jogada {worst} foi a que custou mais caro.</translation>
    </message>
    <message>
      <source>The coach finds no mistake in your play.</source>
      <translation>O treinador não encontrou erros nas suas jogadas.</translation>
    </message>
    <message>
      <source>No move can win from here.</source>
      <translation>Daqui, nenhuma jogada leva à vitória.</translation>
    </message>
    <message>
      <source>Yes, that is the best move.</source>
      <translation>Sim, essa é a melhor jogada.</translation>
    </message>
    <message>
      <source>That is the move that you played. Try another.</source>
      <translation>Essa é a jogada que você fez. Tente outra.</translation>
    </message>
    <message>
      <source>Yes, that is about as good as the coach's move.</source>
      <translation>Sim, essa é praticamente tão boa quanto a do treinador.</translation>
    </message>
    <message>
      <source>That would lose the game. Try another move.</source>
      <translation>Isso poria a partida a perder. Tente outra jogada.</translation>
    </message>
    <message>
      <source>There is a better move than that. Try another.</source>
      <translation>Há uma jogada melhor que essa. Tente outra.</translation>
    </message>
    <message>
      <source>Better move</source>
      <extracomment>A heading over the move that should have been played.</extracomment>
      <translation>Jogada melhor</translation>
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
      <translation>Ela tornou a vitória menos provável.</translation>
    </message>
    <message>
      <source>It threw away a sure win.</source>
      <translation>Ela desperdiçou uma vitória garantida.</translation>
    </message>
    <message numerus="yes">
      <source>It cost about %n point(s) of your chance of winning.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Ela tirou cerca de %n ponto percentual da sua chance de vitória.</numerusform>
        <numerusform>Ela tirou cerca de %n pontos percentuais da sua chance de vitória.</numerusform>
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
      <source>Accuracy</source>
      <extracomment>How well the game was played, as a percentage.</extracomment>
      <translation>Precisão</translation>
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
    <name>SelectDealDialog</name>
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
      <source>starts with the {rank}</source>
      <extracomment>Of an empty foundation: the rank of its first card. {rank} is such as "queen".</extracomment>
      <translation>começa com {rank:def}</translation>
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
      <source>The foundations are empty</source>
      <translation>As fundações estão vazias</translation>
    </message>
    <message>
      <source>Foundations: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Fundações: {cards}</translation>
    </message>
    <message>
      <source>There is no legal move</source>
      <translation>Não há jogada válida</translation>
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
      <source>Export History</source>
      <translation>Exportar histórico</translation>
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
      <source>{label}: {value}</source>
      <extracomment>A figure in a line of text, such as "Moves: 87".</extracomment>
      <translation>{label}: {value}</translation>
    </message>
    <message>
      <source>Cards cleared: {done} of {needed}.</source>
      <translation>Cartas retiradas: {done} de {needed}.</translation>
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
      <source>You win the Daily Deal!</source>
      <translation>Você venceu a Partida do Dia!</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <extracomment>Under a number: the days running on which the Daily Deal was won.</extracomment>
      <translation>Dias seguidos</translation>
    </message>
    <message>
      <source>Every day of the month: a trophy is yours!</source>
      <translation>Todos os dias do mês: o troféu é seu!</translation>
    </message>
    <message>
      <source>Win tomorrow's deal to keep your streak going.</source>
      <translation>Vença a partida de amanhã para manter sua série.</translation>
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
  </context>
  <context>
    <name>SummaryDialog</name>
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
      <source>Base rank: {symbol}</source>
      <extracomment>The rank that the foundations start with, as a card shows it: 7 or Q.</extracomment>
      <translation>Valor inicial: {symbol}</translation>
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
      <source>Streak: {count}</source>
      <extracomment>Cards played since the last draw. Keep it short.</extracomment>
      <translation>Série: {count}</translation>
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
      <source>Classic green</source>
      <translation>Verde clássico</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Azul-petróleo</translation>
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
      <source>Plum</source>
      <translation>Ameixa</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Ardósia</translation>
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
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Toolbar</source>
      <translation>Barra de ferramentas</translation>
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
    <name>WinCalendar</name>
    <message>
      <source>Day</source>
      <translation>Dia</translation>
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
