<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
  <context>
    <name>AboutDialog</name>
    <message>
      <source>Built with Qt {qt} and Python {python}.</source>
      <translation>Qt {qt}とPython {python}で作られています。</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>ソルバーはコンパイル済みです。</translation>
    </message>
    <message>
      <source>The solver is not compiled, so the coach is slower.</source>
      <translation>ソルバーがコンパイルされていないため、コーチの思考に時間がかかります。</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>ファイル {file} を読み込めません（{reason}）。</translation>
    </message>
    <message>
      <source>About SolonQt</source>
      <translation>SolonQtについて</translation>
    </message>
    <message>
      <source>Solitaire, with keyboard play and an exact solver as your coach. SolonQt is free software, and it never goes online.</source>
      <translation>キーボードでも遊べて、厳密なソルバーがコーチを務めるソリティアです。SolonQtは自由ソフトウェアで、ネットには一切接続しません。</translation>
    </message>
    <message>
      <source>The translations were made by a language model, and await native readers. To correct one, follow docs/translating.md in SolonQt's source code.</source>
      <translation>翻訳は言語モデルによるもので、母語話者の確認はまだ受けていません。修正するには、SolonQtのソースコードにある docs/translating.md をご覧ください。</translation>
    </message>
    <message>
      <source>&amp;Licences:</source>
      <translation>ライセンス(&amp;L):</translation>
    </message>
    <message>
      <source>Licence text</source>
      <translation>ライセンスの本文</translation>
    </message>
  </context>
  <context>
    <name>AccessibleTable</name>
    <message>
      <source>Piles</source>
      <translation>カードの置き場</translation>
    </message>
  </context>
  <context>
    <name>Appearance</name>
    <message>
      <source>The cards are as large as this game allows in this window.</source>
      <translation>このウィンドウでは、このゲームのカードはこれ以上大きくできません。</translation>
    </message>
    <message>
      <source>The cards are as small as they can be.</source>
      <translation>カードはこれ以上小さくできません。</translation>
    </message>
    <message>
      <source>Card size: {percentage}</source>
      <translation>カードの大きさ: {percentage}</translation>
    </message>
  </context>
  <context>
    <name>AppearanceDialog</name>
    <message>
      <source>The deck's own</source>
      <extracomment>The back that came with the chosen deck.</extracomment>
      <translation>デッキ付属</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>自分の画像</translation>
    </message>
    <message>
      <source>Choose Any File of the Deck</source>
      <translation>デッキのファイルをどれか1つ選択</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>画像の選択</translation>
    </message>
    <message>
      <source>Drawing the cards...</source>
      <translation>カードを描画中...</translation>
    </message>
    <message>
      <source>Reading the picture...</source>
      <translation>画像を読み込み中...</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <extracomment>The dialog of View, Cards and Table.</extracomment>
      <translation>カードとテーブル</translation>
    </message>
    <message>
      <source>&amp;Faces</source>
      <extracomment>A tab: the fronts of the cards.</extracomment>
      <translation>表面(&amp;F)</translation>
    </message>
    <message>
      <source>Card faces</source>
      <translation>カードの表面</translation>
    </message>
    <message>
      <source>&amp;Large print</source>
      <translation>大きな文字(&amp;L)</translation>
    </message>
    <message>
      <source>Big ranks and suits in place of the pips and figures</source>
      <translation>マークの並びや絵柄の代わりに、数字とスートを大きく表示します</translation>
    </message>
    <message>
      <source>Four &amp;colours</source>
      <translation>4色(&amp;C)</translation>
    </message>
    <message>
      <source>Each suit has its own colour: two warm and two dark</source>
      <translation>スートごとに色を変えます。暖色が2つ、暗い色が2つです</translation>
    </message>
    <message>
      <source>&amp;Add a Deck...</source>
      <translation>デッキを追加(&amp;A)...</translation>
    </message>
    <message>
      <source>A deck of KDE, Aisleriot or PySolFC, or a folder of 52 pictures</source>
      <translation>KDE、Aisleriot、PySolFCのデッキか、52枚の画像が入ったフォルダーを使えます</translation>
    </message>
    <message>
      <source>&amp;Remove</source>
      <translation>削除(&amp;R)</translation>
    </message>
    <message>
      <source>Take a deck that you added off this list; its files stay</source>
      <translation>追加したデッキを一覧から外します。ファイルは残ります</translation>
    </message>
    <message>
      <source>&amp;Backs</source>
      <extracomment>A tab: the backs of the cards.</extracomment>
      <translation>裏面(&amp;B)</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>カードの裏面</translation>
    </message>
    <message>
      <source>Choose a &amp;Picture...</source>
      <translation>画像を選ぶ(&amp;P)...</translation>
    </message>
    <message>
      <source>Put a picture of your own on the backs of the cards</source>
      <translation>カードの裏面に好きな画像を使います</translation>
    </message>
    <message>
      <source>&amp;Tables</source>
      <extracomment>A tab: what the cards lie on.</extracomment>
      <translation>テーブル(&amp;T)</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>テーブル</translation>
    </message>
    <message>
      <source>Play on a picture of your own</source>
      <translation>好きな画像をテーブルの背景にします</translation>
    </message>
    <message>
      <source>&amp;Winning</source>
      <extracomment>A tab: how a win is celebrated.</extracomment>
      <translation>勝利の演出(&amp;W)</translation>
    </message>
    <message>
      <source>Celebration of a win</source>
      <translation>勝ったときの演出</translation>
    </message>
    <message>
      <source>A win is not celebrated while Animation is Off in the View menu.</source>
      <translation>表示メニューでアニメーションがオフの間は、勝利の演出はありません。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>プレビュー</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>サウンド(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>音量(&amp;V):</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>音量</translation>
    </message>
  </context>
  <context>
    <name>Awards</name>
    <message>
      <source>First Win</source>
      <extracomment>The name of an award, and what earns it. A name may be translated freely.</extracomment>
      <translation>初勝利</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>1回勝つ。</translation>
    </message>
    <message>
      <source>Regular</source>
      <translation>常連</translation>
    </message>
    <message>
      <source>Win 50 games.</source>
      <translation>50回勝つ。</translation>
    </message>
    <message>
      <source>Veteran</source>
      <translation>ベテラン</translation>
    </message>
    <message>
      <source>Win 500 games.</source>
      <translation>500回勝つ。</translation>
    </message>
    <message>
      <source>Hat Trick</source>
      <translation>ハットトリック</translation>
    </message>
    <message>
      <source>Win three deals of one game in a row.</source>
      <translation>同じゲームで3連勝する。</translation>
    </message>
    <message>
      <source>Unstoppable</source>
      <translation>破竹の勢い</translation>
    </message>
    <message>
      <source>Win ten deals of one game in a row.</source>
      <translation>同じゲームで10連勝する。</translation>
    </message>
    <message>
      <source>On Your Own</source>
      <translation>独り立ち</translation>
    </message>
    <message>
      <source>Win without Undo or the coach.</source>
      <translation>「元に戻す」もコーチも使わずに勝つ。</translation>
    </message>
    <message>
      <source>Second Wind</source>
      <translation>リベンジ</translation>
    </message>
    <message>
      <source>Win the deal that you have just lost.</source>
      <translation>負けたばかりの配札に勝つ。</translation>
    </message>
    <message>
      <source>Explorer</source>
      <translation>探検家</translation>
    </message>
    <message>
      <source>Win ten different games.</source>
      <translation>10種類のゲームで勝つ。</translation>
    </message>
    <message>
      <source>Family Album</source>
      <translation>全系統制覇</translation>
    </message>
    <message>
      <source>Win a game of every family.</source>
      <translation>すべての系統のゲームで1回ずつ勝つ。</translation>
    </message>
    <message>
      <source>Grand Tour</source>
      <translation>世界一周</translation>
    </message>
    <message>
      <source>Win 34 different games.</source>
      <translation>34種類のゲームで勝つ。</translation>
    </message>
    <message>
      <source>Prospector</source>
      <translation>砂金掘り</translation>
    </message>
    <message>
      <source>Win Klondike with Draw 3 ten times.</source>
      <translation>3枚めくりのクロンダイクで10回勝つ。</translation>
    </message>
    <message>
      <source>Gold Rush</source>
      <translation>ゴールドラッシュ</translation>
    </message>
    <message>
      <source>Win Klondike in under three minutes.</source>
      <translation>クロンダイクで3分を切って勝つ。</translation>
    </message>
    <message>
      <source>Beat the House</source>
      <translation>胴元泣かせ</translation>
    </message>
    <message>
      <source>End a Vegas deal with a profit.</source>
      <translation>ベガス方式の配札を黒字で終える。</translation>
    </message>
    <message>
      <source>Casino Regular</source>
      <translation>カジノの顔</translation>
    </message>
    <message>
      <source>Win Canfield five times.</source>
      <translation>キャンフィールドで5回勝つ。</translation>
    </message>
    <message>
      <source>Clear Head</source>
      <translation>頭脳明晰</translation>
    </message>
    <message>
      <source>Win FreeCell ten times without Undo or the coach.</source>
      <translation>「元に戻す」もコーチも使わずに、フリーセルで10回勝つ。</translation>
    </message>
    <message>
      <source>Web Spinner</source>
      <translation>巣作り名人</translation>
    </message>
    <message>
      <source>Win Spider with two suits or more.</source>
      <translation>2スート以上のスパイダーで勝つ。</translation>
    </message>
    <message>
      <source>Black Widow</source>
      <translation>女郎蜘蛛</translation>
    </message>
    <message>
      <source>Win Spider with four suits.</source>
      <translation>4スートのスパイダーで勝つ。</translation>
    </message>
    <message>
      <source>Eagle</source>
      <translation>イーグル</translation>
    </message>
    <message>
      <source>Clear a hole of Golf with three cards to spare.</source>
      <translation>ゴルフで、山札を3枚残してホールをクリアする。</translation>
    </message>
    <message>
      <source>Open Sesame</source>
      <translation>開けゴマ</translation>
    </message>
    <message>
      <source>Win Forty Thieves.</source>
      <translation>フォーティシーブズで勝つ。</translation>
    </message>
    <message>
      <source>Student</source>
      <translation>勉強家</translation>
    </message>
    <message>
      <source>Review a finished game.</source>
      <translation>終わったゲームを振り返る。</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>ノーミス</translation>
    </message>
    <message>
      <source>Get a review with no mistake, and an accuracy of 80 or more.</source>
      <translation>振り返りで、悪手なし、正確度80以上の評価を得る。</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>パズル好き</translation>
    </message>
    <message>
      <source>Solve the puzzles of ten days.</source>
      <translation>日替わり問題を10日分解く。</translation>
    </message>
    <message>
      <source>Early Bird</source>
      <translation>早起きは三文の徳</translation>
    </message>
    <message>
      <source>Win a Daily Deal.</source>
      <translation>日替わり配札に勝つ。</translation>
    </message>
    <message>
      <source>Clean Sweep</source>
      <translation>完全制覇</translation>
    </message>
    <message>
      <source>Win all six deals of a day.</source>
      <translation>1日分の6つの配札すべてに勝つ。</translation>
    </message>
    <message>
      <source>Triple Crown</source>
      <translation>三冠王</translation>
    </message>
    <message>
      <source>Meet all three goals of a day.</source>
      <translation>1日分の3つの目標をすべて達成する。</translation>
    </message>
    <message>
      <source>Goal Getter</source>
      <translation>有言実行</translation>
    </message>
    <message>
      <source>Meet 25 goals.</source>
      <translation>目標を25個達成する。</translation>
    </message>
    <message>
      <source>Full Week</source>
      <translation>1週間皆勤</translation>
    </message>
    <message>
      <source>Win seven days in a row.</source>
      <translation>7日連続で勝つ。</translation>
    </message>
    <message>
      <source>Golden Month</source>
      <translation>黄金の月</translation>
    </message>
    <message>
      <source>Earn a month's gold medal.</source>
      <translation>月間の金メダルを獲得する。</translation>
    </message>
    <message>
      <source>Detective</source>
      <translation>名探偵</translation>
    </message>
    <message>
      <source>Solve a Monthly Mystery.</source>
      <translation>月替わりミステリーを解決する。</translation>
    </message>
    <message>
      <source>Second Envelope</source>
      <translation>2通目の封筒</translation>
    </message>
    <message>
      <source>Solve an Extra Mystery.</source>
      <translation>番外ミステリーを解決する。</translation>
    </message>
  </context>
  <context>
    <name>AwardsDialog</name>
    <message>
      <source>You have earned {earned} of {count}. Past games count too.</source>
      <translation>{count}個中{earned}個を獲得しました。過去のゲームも対象です。</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>実績</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>読み込み中...</translation>
    </message>
    <message>
      <source>The awards that you earn are shown on your Report Card.</source>
      <translation>獲得した実績は成績表に載ります。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
  </context>
  <context>
    <name>Card backs</name>
    <message>
      <source>Blue lattice</source>
      <translation>青の格子</translation>
    </message>
    <message>
      <source>Red lattice</source>
      <translation>赤の格子</translation>
    </message>
    <message>
      <source>Sunburst</source>
      <translation>日輪</translation>
    </message>
    <message>
      <source>Waves</source>
      <translation>波</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>フクロウ</translation>
    </message>
    <message>
      <source>Garden</source>
      <translation>庭園</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>夜空</translation>
    </message>
    <message>
      <source>Deco</source>
      <extracomment>Art deco.</extracomment>
      <translation>アールデコ</translation>
    </message>
  </context>
  <context>
    <name>Card faces</name>
    <message>
      <source>Classic</source>
      <translation>クラシック</translation>
    </message>
    <message>
      <source>Modern</source>
      <translation>モダン</translation>
    </message>
  </context>
  <context>
    <name>Cards</name>
    <message>
      <source>other {card}</source>
      <extracomment>The twin of a card just named: "the other ten of spades". Pass each form on to {card}.</extracomment>
      <translation>もう1枚の{card}</translation>
    </message>
    <message>
      <source>ace</source>
      <extracomment>The ranks, as in "ace of spades". Give each the forms that your sentences need.</extracomment>
      <translation>エース</translation>
    </message>
    <message>
      <source>two</source>
      <translation>2</translation>
    </message>
    <message>
      <source>three</source>
      <translation>3</translation>
    </message>
    <message>
      <source>four</source>
      <translation>4</translation>
    </message>
    <message>
      <source>five</source>
      <translation>5</translation>
    </message>
    <message>
      <source>six</source>
      <translation>6</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>7</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>8</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>9</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>10</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>ジャック</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>クイーン</translation>
    </message>
    <message>
      <source>king</source>
      <translation>キング</translation>
    </message>
    <message>
      <source>clubs</source>
      <extracomment>The suits, as they stand in the name of a card.</extracomment>
      <translation>クラブ</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>ダイヤ</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>ハート</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>スペード</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <extracomment>A card, with no article. Sentences pick its forms as {card:form}. {rank} is such as "queen". {suit} is such as "hearts".</extracomment>
      <translation>{suit}の{rank}</translation>
    </message>
  </context>
  <context>
    <name>Celebrations</name>
    <message>
      <source>Bouncing cards</source>
      <translation>跳ねるカード</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>花火</translation>
    </message>
    <message>
      <source>Dancing cards</source>
      <translation>踊るカード</translation>
    </message>
    <message>
      <source>Confetti</source>
      <translation>紙吹雪</translation>
    </message>
    <message>
      <source>Surprise me</source>
      <extracomment>Any of the celebrations, by chance.</extracomment>
      <translation>おまかせ</translation>
    </message>
  </context>
  <context>
    <name>Certificate</name>
    <message>
      <source>has the first win still to come</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>初勝利を目指して挑戦中です</translation>
    </message>
    <message numerus="yes">
      <source>has won %n game(s) of solitaire</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>
        <numerusform>ソリティアで通算%n勝を挙げました</numerusform>
      </translation>
    </message>
    <message>
      <source>A trophy for every day of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}の全日制覇トロフィー</translation>
    </message>
    <message>
      <source>Issued by SolonQt on {date}</source>
      <extracomment>{date} is a date.</extracomment>
      <translation>{date} SolonQt発行</translation>
    </message>
    <message>
      <source>Report Card</source>
      <translation>成績表</translation>
    </message>
    <message numerus="yes">
      <source>win(s)</source>
      <extracomment>On a seal, under the number of games won.</extracomment>
      <translation>
        <numerusform>勝</numerusform>
      </translation>
    </message>
    <message>
      <source>SOLONQT SOLITAIRE</source>
      <translation>SOLONQT ソリティア</translation>
    </message>
    <message>
      <source>This is to certify that</source>
      <extracomment>The player's name follows on its own line, and then "has won 3 games of solitaire".</extracomment>
      <translation>次のとおり証明します</translation>
    </message>
    <message>
      <source>AWARDS</source>
      <translation>実績</translation>
    </message>
    <message>
      <source>WINS</source>
      <translation>戦績</translation>
    </message>
    <message numerus="yes">
      <source>%n other game(s)</source>
      <extracomment>The last row of a table of games, with the wins of those that do not fit.</extracomment>
      <translation>
        <numerusform>ほか%n種類</numerusform>
      </translation>
    </message>
    <message>
      <source>Won</source>
      <extracomment>Narrow columns of numbers. "No help" counts the wins without help.</extracomment>
      <translation>勝利</translation>
    </message>
    <message>
      <source>No help</source>
      <translation>自力</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>最短時間</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>最少手数</translation>
    </message>
    <message numerus="yes">
      <source>Latest of %n secret word(s)</source>
      <translation>
        <numerusform>最新の合言葉（全%n個）</numerusform>
      </translation>
    </message>
    <message>
      <source>SECRET WORDS</source>
      <translation>合言葉</translation>
    </message>
    <message>
      <source>Every win reveals a word to be written here.</source>
      <translation>勝つたびに、合言葉がここに記されます。</translation>
    </message>
    <message>
      <source>DAILY CHALLENGES</source>
      <translation>日替わりチャレンジ</translation>
    </message>
    <message>
      <source>Win ten days of a month for a medal.</source>
      <translation>1か月に10日勝つと、メダルがもらえます。</translation>
    </message>
    <message numerus="yes">
      <source>and %n more</source>
      <extracomment>Medals and trophies that do not fit.</extracomment>
      <translation>
        <numerusform>ほか%n個</numerusform>
      </translation>
    </message>
    <message>
      <source>Days won: {days}, streak: {streak}, best streak: {best}</source>
      <translation>勝った日: {days}日、連続: {streak}日、最長: {best}日</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>{page} / {pages}ページ</translation>
    </message>
    <message>
      <source>Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}のミステリー</translation>
    </message>
    <message>
      <source>Extra Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}の番外ミステリー</translation>
    </message>
  </context>
  <context>
    <name>ChanceGraph</name>
    <message>
      <source>Chances, move by move</source>
      <translation>1手ごとの勝率</translation>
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
      <translation>定石</translation>
    </message>
    <message>
      <source>{move} ({count} times)</source>
      <extracomment>A move that is made several times in a row, such as "draw (3 times)". {count} is 2 or more. {move} is a move.</extracomment>
      <translation>{move}（{count}回）</translation>
    </message>
    <message>
      <source>The coach ran into an error, and has no answer. The details are in errors.log.</source>
      <translation>コーチにエラーが発生し、答えを出せませんでした。詳細は errors.log にあります。</translation>
    </message>
    <message>
      <source>The coach does not know: this position is too hard to decide.</source>
      <translation>この局面は難しすぎて、コーチにも判断できません。</translation>
    </message>
  </context>
  <context>
    <name>Coach pane</name>
    <message>
      <source>That would lose the game.</source>
      <translation>この手では負けになります。</translation>
    </message>
    <message>
      <source>The game can still be won after that.</source>
      <translation>この手のあとも勝ち筋は残ります。</translation>
    </message>
    <message>
      <source>That gains nothing by itself.</source>
      <translation>この手だけでは得になりません。</translation>
    </message>
    <message>
      <source>The game is won.</source>
      <translation>このゲームは勝ちです。</translation>
    </message>
    <message>
      <source>The coach finds nothing that could still win.</source>
      <translation>コーチには勝ちにつながる手が見つかりません。</translation>
    </message>
    <message>
      <source>With the best play, this game is won.</source>
      <translation>最善を尽くせば、このゲームは勝てます。</translation>
    </message>
    <message>
      <source>This move looks best.</source>
      <translation>この手が最善のようです。</translation>
    </message>
    <message>
      <source>These moves look best, in this order.</source>
      <translation>有力な手は、上から次の順です。</translation>
    </message>
    <message>
      <source>The chance of winning is about {percent}%.</source>
      <translation>勝率は約{percent}%です。</translation>
    </message>
  </context>
  <context>
    <name>CoachMenu</name>
    <message>
      <source>Show a good move, and why</source>
      <translation>良い手とその理由を示します</translation>
    </message>
    <message>
      <source>Ask the coach whether this position can be won</source>
      <translation>この局面から勝てるかどうか、コーチに尋ねます</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees only what you have seen</source>
      <translation>プレイヤーが見たカードだけを知るコーチが、良い手とその理由を示します</translation>
    </message>
    <message>
      <source>Sees only what you have seen</source>
      <extracomment>A heading in the Coach menu, over the commands of the fair coach.</extracomment>
      <translation>見えたカードだけで判断</translation>
    </message>
    <message>
      <source>Sees every card, even face down</source>
      <extracomment>A heading in the Coach menu, over the commands of the all-seeing coach.</extracomment>
      <translation>裏向きのカードも見て判断</translation>
    </message>
  </context>
  <context>
    <name>CoachPane</name>
    <message>
      <source>The coach is thinking...</source>
      <translation>コーチが考えています...</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>一時停止中です。</translation>
    </message>
    <message>
      <source>Fair Coach</source>
      <extracomment>The coach who looks at no hidden card.</extracomment>
      <translation>フェアコーチ</translation>
    </message>
    <message>
      <source>Point at a move to see it, or double-click to play it. This coach sees only the cards that you have seen.</source>
      <translation>手にポインターを合わせると表示し、ダブルクリックで実行します。このコーチは、あなたが見たカードしか知りません。</translation>
    </message>
  </context>
  <context>
    <name>CoachVoice</name>
    <message>
      <source>Let the coach play this game out? It will not be your win.</source>
      <translation>コーチに最後までプレイさせますか？あなたの勝ちにはなりません。</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>お手本を見る</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>プレイを続ける</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>コーチが考えています...</translation>
    </message>
    <message>
      <source>The coach is playing. Press any key or click to stop.</source>
      <translation>コーチがプレイ中です。何かキーを押すかクリックすると止まります。</translation>
    </message>
    <message>
      <source>Habit:
{habit}</source>
      <extracomment>A button on a hint, which opens the manual. {habit} is a title: "Build in suit".</extracomment>
      <translation>定石:
{habit}</translation>
    </message>
    <message>
      <source>Habit: {habit}. {key} shows an example.</source>
      <extracomment>Spoken after a hint. {key} is "Shift+F1".</extracomment>
      <translation>定石: {habit}。{key}で例を表示します。</translation>
    </message>
    <message>
      <source>Keys: {keys}.</source>
      <extracomment>Spoken after a hint. {keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>キー: {keys}。</translation>
    </message>
    <message>
      <source>Yes, this game can still be won.</source>
      <translation>はい、このゲームはまだ勝てます。</translation>
    </message>
    <message>
      <source>No, this game can no longer be won.</source>
      <translation>いいえ、このゲームはもう勝てません。</translation>
    </message>
    <message>
      <source>This deal could never be won.</source>
      <translation>この配札は、初めから勝てないものでした。</translation>
    </message>
    <message>
      <source>Back at move {number}, the last position proved winnable.</source>
      <translation>勝てると確認できた最後の局面、{number}手目に戻りました。</translation>
    </message>
    <message>
      <source>The coach could not prove any earlier position winnable.</source>
      <translation>これより前に、勝てると確認できる局面はありませんでした。</translation>
    </message>
  </context>
  <context>
    <name>Columns</name>
    <message>
      <source>Mystery</source>
      <translation>ミステリー</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>ゲーム</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日付</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>ルール</translation>
    </message>
    <message>
      <source>Deal</source>
      <extracomment>The deal's number.</extracomment>
      <translation>配札番号</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>手数</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>スコア</translation>
    </message>
    <message>
      <source>Secret Word</source>
      <translation>合言葉</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Help</source>
      <extracomment>A column that says whether Undo or the coach helped. Not the Help menu.</extracomment>
      <translation>補助</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <extracomment>{month} is the month's name as it stands alone.</extracomment>
      <translation>{year}年{month}</translation>
    </message>
    <message>
      <source>All rules</source>
      <translation>すべてのルール</translation>
    </message>
    <message>
      <source>Finished by coach</source>
      <translation>コーチが完了</translation>
    </message>
    <message>
      <source>Played</source>
      <extracomment>The result of a hole of Golf that was not cleared.</extracomment>
      <translation>プレイ済み</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>負け</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>勝ち</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>コーチ</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>The aid that was used: a noun.</extracomment>
      <translation>元に戻す</translation>
    </message>
    <message>
      <source>Undo, coach</source>
      <translation>元に戻す、コーチ</translation>
    </message>
  </context>
  <context>
    <name>DeadEndBar</name>
    <message>
      <source>No moves are left.</source>
      <translation>もう動かせる手がありません。</translation>
    </message>
    <message>
      <source>This game can no longer be won.</source>
      <translation>このゲームはもう勝てません。</translation>
    </message>
    <message>
      <source>Par is {par}.</source>
      <translation>パーは{par}です。</translation>
    </message>
    <message>
      <source>Finish Round</source>
      <translation>ラウンド終了</translation>
    </message>
    <message>
      <source>Next Hole</source>
      <translation>次のホール</translation>
    </message>
    <message>
      <source>U undoes, F7 rewinds, Ctrl+R restarts, F2 deals.</source>
      <translation>Uで元に戻す、F7で巻き戻し、Ctrl+Rで最初から、F2で新しい配札。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>元に戻す</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>直前の手を取り消します</translation>
    </message>
    <message>
      <source>Rewind</source>
      <extracomment>A button.</extracomment>
      <translation>巻き戻し</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>勝ち筋があった最後の局面に戻ります</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>振り返り</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>このゲームをコーチと振り返ります</translation>
    </message>
    <message>
      <source>Replay</source>
      <extracomment>A button: start this deal again.</extracomment>
      <translation>最初から</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>同じ配札を最初からプレイします</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>新しい配札</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>同じオプションで新しくカードを配ります</translation>
    </message>
  </context>
  <context>
    <name>DealTile</name>
    <message>
      <source>Daily Deal</source>
      <translation>日替わり配札</translation>
    </message>
  </context>
  <context>
    <name>Decks</name>
    <message>
      <source>Pictures</source>
      <translation>画像</translation>
    </message>
    <message>
      <source>Any file of a deck</source>
      <translation>デッキのファイル</translation>
    </message>
    <message>
      <source>{file} is no longer there.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} が見つかりません。</translation>
    </message>
    <message>
      <source>{file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>{file} を読み込めません（{reason}）。</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not a picture.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} は破損しているか、画像ではありません。</translation>
    </message>
    <message>
      <source>{file} holds more than {limit} MB.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} は{limit} MBを超えています。</translation>
    </message>
    <message>
      <source>{file} has more than {limit} million pixels.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} は{limit}メガピクセルを超えています。</translation>
    </message>
    <message>
      <source>{file} takes more than {limit} seconds to draw.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} は描画に{limit}秒より長くかかります。</translation>
    </message>
    <message>
      <source>No cards were found in {file}. Pictures of cards need names such as ace_of_spades.png or AS.png.</source>
      <extracomment>The two file names stay as they are. {file} is a file's name.</extracomment>
      <translation>{file} にカードが見つかりません。カードの画像には、ace_of_spades.png や AS.png のような名前が必要です。</translation>
    </message>
    <message>
      <source>{file} is not a deck of the usual 52 cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} は通常の52枚のデッキではありません。</translation>
    </message>
    <message>
      <source>Missing from this deck: {cards}.</source>
      <extracomment>The cards are a list, such as "ace of spades, two of clubs". {cards} is a list of cards.</extracomment>
      <translation>このデッキには次のカードがありません: {cards}。</translation>
    </message>
    <message>
      <source>This deck has only {count} of the 52 cards.</source>
      <translation>このデッキには、52枚のうち{count}枚しかありません。</translation>
    </message>
    <message>
      <source>This deck does not draw properly: the {card} is broken.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>このデッキは正しく描画できません。{card}が壊れています。</translation>
    </message>
    <message>
      <source>In this deck the {card} and the {other} look the same.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>このデッキでは、{card}と{other}が同じに見えます。</translation>
    </message>
    <message>
      <source>SolonQt cannot save in {file} ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>SolonQtは {file} に保存できません（{reason}）。</translation>
    </message>
  </context>
  <context>
    <name>Ending</name>
    <message>
      <source>Play on? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>続けますか？ (Y/N)</translation>
    </message>
    <message>
      <source>Next challenge? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>次のチャレンジに進みますか？ (Y/N)</translation>
    </message>
  </context>
  <context>
    <name>FaultReporter</name>
    <message>
      <source>SolonQt ran into an unexpected error.</source>
      <translation>SolonQtで予期しないエラーが発生しました。</translation>
    </message>
    <message>
      <source>Your game has been saved, and you can play on.</source>
      <translation>ゲームは保存されており、このまま続けられます。</translation>
    </message>
    <message>
      <source>The details are in the file {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>詳細はファイル {file} にあります。</translation>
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
      <translation>別のSolonQtウィンドウが {folder} に保存しています。プレイは続けられますが、このウィンドウの内容は保存されません。</translation>
    </message>
    <message>
      <source>The file {file} was damaged. It has been set aside as {copy}.</source>
      <extracomment>{file} is a file's name. {copy} is a file's name.</extracomment>
      <translation>ファイル {file} は壊れていたため、{copy} として退避しました。</translation>
    </message>
    <message>
      <source>The file {file} is damaged. It has been left as it is.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>ファイル {file} は壊れています。変更せずに残してあります。</translation>
    </message>
    <message>
      <source>The file {file} is from a newer version of SolonQt and is left untouched.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>ファイル {file} は新しいバージョンのSolonQtのものなので、変更せずに残します。</translation>
    </message>
    <message>
      <source>You can play, but nothing is saved until you upgrade.</source>
      <translation>プレイはできますが、SolonQtを更新するまで何も保存されません。</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}) and is left untouched.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>ファイル {file} を読み込めないため（{reason}）、変更せずに残します。</translation>
    </message>
    <message>
      <source>SolonQt cannot save {file} ({reason}). The disk may be full or the folder read-only. You can play on, and saving resumes as soon as it is possible.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>{file} を保存できません（{reason}）。ディスクがいっぱいか、フォルダーが読み取り専用の可能性があります。プレイは続けられ、可能になりしだい保存を再開します。</translation>
    </message>
  </context>
  <context>
    <name>Game notes</name>
    <message>
      <source>Turn up every face-down card that you can before you deal a row, since the row covers every column.</source>
      <translation>段を配るとすべての列が覆われます。その前に、裏向きのカードをできるだけ開いておきましょう。</translation>
    </message>
    <message>
      <source>Send cards to the foundations before you deal a row, or the row will bury them.</source>
      <translation>段を配る前に、カードを組札に上げておきましょう。配ると埋もれてしまいます。</translation>
    </message>
    <message>
      <source>Give an empty column to a high card, which leaves room to build a long run on it.</source>
      <translation>空いた列には大きい数字のカードを置きましょう。その上に長い連番を作れます。</translation>
    </message>
    <message>
      <source>You need not send a card up as soon as it fits. While it stays in its column, it can hold a lower card.</source>
      <translation>組札に上げられるカードを、すぐに上げる必要はありません。列に残しておけば、小さい数字のカードを重ねられます。</translation>
    </message>
    <message>
      <source>Do not mind moving a group that is out of order. The cards in it stay free to move, and many good moves are of this kind.</source>
      <translation>順番がばらばらのまとまりも、ためらわずに動かしましょう。中のカードはあとからでも動かせますし、こうした手が好手になることも多いものです。</translation>
    </message>
    <message>
      <source>An empty column helps only a king. Before you clear one, find the king that will go there.</source>
      <translation>空いた列を使えるのはキングだけです。列を空ける前に、そこへ置くキングを見つけておきましょう。</translation>
    </message>
    <message>
      <source>There is only one card that a card can be built on. To move a card, find that one, and work out how to uncover it.</source>
      <translation>どのカードも、重ねられる相手は1枚だけです。動かしたいカードがあれば、その相手を探し、どうすれば一番手前に出せるかを考えましょう。</translation>
    </message>
    <message>
      <source>When a card has two places to go, choose the one of its own suit. Only such a run can move again as one.</source>
      <translation>置き場所が2つあるときは、同じスートのほうを選びましょう。あとでまとめて動かせるのは、同じスートの連番だけです。</translation>
    </message>
    <message>
      <source>Use an empty column to park a card while you sort those that were under it, and then empty it again.</source>
      <translation>空いた列にカードを一時的に置いて、その下にあったカードを整理し、済んだらまた列を空けましょう。</translation>
    </message>
    <message>
      <source>Keep the three cards of the stock until you have turned up all that you can without them.</source>
      <translation>山札の3枚は、それなしで開けるカードをすべて開くまで取っておきましょう。</translation>
    </message>
    <message>
      <source>When the waste's card fits on a column, it is usually right to play it. The next draw would bury it.</source>
      <translation>めくり札を列に置けるなら、たいていは置くのが正解です。次にめくると埋もれてしまいます。</translation>
    </message>
    <message>
      <source>Work to empty a column. Cards move one at a time, so you need empty columns to shift a run.</source>
      <translation>列を空けることを目指しましょう。カードは1枚ずつしか動かせないので、連番を移すには空いた列が必要です。</translation>
    </message>
    <message>
      <source>Use an empty column to dig back into the waste: move its top card there, and play the one beneath.</source>
      <translation>空いた列を使って、めくり札を掘り返しましょう。一番上のカードをそこへ動かせば、その下のカードを使えます。</translation>
    </message>
    <message>
      <source>Before you put a card in a cell, see how it will come out. Only one card in the pack can hold it.</source>
      <translation>セルにカードを置く前に、どうやって出すかを考えましょう。重ねられる相手は、全体で1枚しかありません。</translation>
    </message>
    <message>
      <source>Send each card up as soon as it fits. The only card that it could hold is on the foundation already.</source>
      <translation>組札に上げられるカードは、すぐに上げましょう。その上に重ねられる唯一のカードは、もう組札にあります。</translation>
    </message>
    <message>
      <source>Think twice before you put a king in a cell. It stays there until a column is empty or its suit is finished.</source>
      <translation>キングをセルに置くのは慎重に。列が空くか、そのスートがそろうまで出せません。</translation>
    </message>
    <message>
      <source>Use the cells freely. In a game that goes well, more than half of them are often full.</source>
      <translation>セルは遠慮なく使いましょう。順調なゲームでも、半分以上が埋まることはよくあります。</translation>
    </message>
    <message>
      <source>Klondike with twice the cards and two more columns. A game is long, and every card has a twin that gives you a second chance.</source>
      <translation>カードが2倍、列が2つ多いクロンダイクです。1ゲームは長めですが、どのカードも2枚あるので、チャンスは2度あります。</translation>
    </message>
    <message>
      <source>Go through the stock before you commit yourself. You may do so as often as you like, and it comes round in the same order.</source>
      <translation>手を決める前に、山札をひと通り見ておきましょう。何周でもでき、毎回同じ順番で出てきます。</translation>
    </message>
    <message>
      <source>You need not play every waste card that fits. Take those that help to turn up a face-down card.</source>
      <translation>置けるめくり札をすべて使う必要はありません。裏向きのカードを開くのに役立つものを選びましょう。</translation>
    </message>
    <message>
      <source>The columns are built as in Klondike, but there is no waste. The stock deals a card onto every column, right on top of your work.</source>
      <translation>列の重ね方はクロンダイクと同じですが、めくり札はありません。山札のカードは、せっかく整えた各列の上に1枚ずつ配られます。</translation>
    </message>
    <message>
      <source>A long game with two packs. Ten rows are dealt over your columns, one after another, and you tidy up between them.</source>
      <translation>2組を使う長めのゲームです。列の上に10段が次々と配られるので、その合間に整理していきます。</translation>
    </message>
    <message>
      <source>It looks like Klondike with the whole pack on the table. There is no stock, but any face-up card can move, however deep it lies.</source>
      <translation>全カードを場に並べたクロンダイクのようなゲームです。山札はありませんが、表向きのカードなら、どんなに奥にあっても動かせます。</translation>
    </message>
    <message>
      <source>Turning up the face-down cards is what wins. Start from a card that lies on one, and work out how to uncover a place for it.</source>
      <translation>勝負の鍵は、裏向きのカードを開くことです。そのすぐ上のカードに目を付け、移し先をどう作るかを考えましょう。</translation>
    </message>
    <message>
      <source>Yukon, but built in suit, which makes it far harder. Most deals cannot be won, so ask for a winnable one.</source>
      <translation>同じスートで重ねるユーコンで、ずっと難しくなっています。ほとんどの配札は勝てないので、勝てる配札を選びましょう。</translation>
    </message>
    <message>
      <source>Groups of cards move freely and are built in suit. When you are stuck, the cards are gathered and dealt again without a shuffle.</source>
      <translation>カードはまとめて自由に動かせ、同じスートで重ねます。行き詰まったら、カードを集めてシャッフルせずに配り直します。</translation>
    </message>
    <message>
      <source>Expect to use both redeals. Even a well played game is seldom won before the last.</source>
      <translation>配り直しは2回とも使うつもりでいましょう。うまく進めても、最後の配り直しの前に勝てることはまれです。</translation>
    </message>
    <message>
      <source>Send up what you can before a redeal, which turns many of the other cards face down again.</source>
      <translation>配り直しの前に、上げられるカードは組札に上げましょう。残りのカードの多くは、また裏向きになります。</translation>
    </message>
    <message>
      <source>A short Spider, with one pack and all four suits. Seven columns leave little room, so it is harder than it looks.</source>
      <translation>1組、4スートで遊ぶ短いスパイダーです。7列では余裕が少なく、見た目より難しいゲームです。</translation>
    </message>
    <message>
      <source>Nearly the whole pack lies in seven tangled columns. You pull cards out from any depth, until each suit runs from king to ace.</source>
      <translation>ほぼすべてのカードが、7つの列に入り乱れて並びます。奥のカードも自由に引き出して、各スートをキングからエースまでそろえます。</translation>
    </message>
    <message>
      <source>Scorpion with one change: any card may go to an empty column. That loosens most of the knots.</source>
      <translation>スコーピオンとの違いは1つだけで、空いた列にどのカードでも置けます。それだけで、もつれの大半がほどけます。</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any group, so it can uncover whichever card you need.</source>
      <translation>早めに列を空けましょう。どんなまとまりでも置けるので、必要なカードをどれでも手前に出せます。</translation>
    </message>
    <message>
      <source>Spider as a puzzle. Every card is face up and there is no stock, so nothing is left to luck once the cards are dealt.</source>
      <translation>パズル仕立てのスパイダーです。全カードが表向きで山札もないので、配ったあとは運の要素がありません。</translation>
    </message>
    <message>
      <source>Begin by emptying a column. The short ones on the right are the easiest.</source>
      <translation>まずは列を1つ空けましょう。右側の短い列が狙い目です。</translation>
    </message>
    <message>
      <source>Forty cards lie face up, and you have one pass through the other 64. It is a slow, hard game, and a win is something to be proud of.</source>
      <translation>40枚が表向きに並び、残りの64枚は1周しかめくれません。じっくり考える難しいゲームで、勝てたら自慢できます。</translation>
    </message>
    <message>
      <source>Forty Thieves with two columns fewer and one pass more. What you cannot place the first time comes round again.</source>
      <translation>列が2つ少なく、山札を1周多くめくれるフォーティシーブズです。1周目で置けなかったカードにも、もう一度出番があります。</translation>
    </message>
    <message>
      <source>The second pass comes in the same order as the first, so notice where the low cards lie.</source>
      <translation>2周目も1周目と同じ順番で出てくるので、小さい数字のカードの位置を覚えておきましょう。</translation>
    </message>
    <message>
      <source>Forty Thieves, but a run moves as one. That small change makes it a good way into the family.</source>
      <translation>連番をまとめて動かせるフォーティシーブズです。この小さな違いのおかげで、同系統のゲームの入門に向いています。</translation>
    </message>
    <message>
      <source>Build long runs. One empty column is enough to move a whole run off the cards beneath it.</source>
      <translation>長い連番を作りましょう。空いた列が1つあれば、連番を丸ごとどけて、下のカードを出せます。</translation>
    </message>
    <message>
      <source>FreeCell's table, with the columns built in suit. Every card is in view, and there are far fewer moves to choose from.</source>
      <translation>場はフリーセルと同じですが、列には同じスートで重ねます。全カードが見えていて、選べる手はずっと少なくなります。</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any card, and doubles the length of the runs that you can move.</source>
      <translation>早めに列を空けましょう。どのカードでも置けるうえ、動かせる連番の長さが2倍になります。</translation>
    </message>
    <message>
      <source>An open game with eight cells, half of them full at the start. With care, nearly every deal can be won.</source>
      <translation>全カードが表向きで、セルは8つ。最初はその半分が埋まっています。丁寧に進めれば、ほぼすべての配札で勝てます。</translation>
    </message>
    <message>
      <source>Ten short columns, with every card in view. Two of the four cells start full, so the first moves need the most thought.</source>
      <translation>短い列が10あり、全カードが見えています。4つのセルのうち2つが最初から埋まっているので、序盤こそよく考えましょう。</translation>
    </message>
    <message>
      <source>The first card dealt sets the rank at which the foundations start, and then lies buried under column 1. Seven cells help you to dig it out.</source>
      <translation>最初に配られたカードが組札の開始の数字を決め、そのまま列1の一番奥に埋もれます。7つのセルを使って掘り出しましょう。</translation>
    </message>
    <message>
      <source>One suit cannot start until column 1 is dug out. Plan for that, but get on with the other three meanwhile.</source>
      <translation>列1を掘り切るまで、1つのスートは始められません。その段取りを考えつつ、ほかの3つを進めましょう。</translation>
    </message>
    <message>
      <source>Build long runs. They move as one even when every cell is full.</source>
      <translation>長い連番を作りましょう。セルがすべて埋まっていても、まとめて動かせます。</translation>
    </message>
    <message>
      <source>Thirteen short columns, all face up, and no stock. Suits do not matter in the columns, but an empty one can never be used again.</source>
      <translation>短い列が13あり、すべて表向きで、山札はありません。列ではスートを問いませんが、空いた列は二度と使えません。</translation>
    </message>
    <message>
      <source>Move the last card of a column only to its foundation. Anywhere else, you lose a place to build and uncover nothing.</source>
      <translation>列の最後の1枚は、組札に上げるときだけ動かしましょう。ほかへ動かしても、置き場所が減るだけで何も出てきません。</translation>
    </message>
    <message>
      <source>Look for cards that lie over a lower card of their own suit. Each must move to another column before that suit can go on.</source>
      <translation>同じスートの小さい数字の上に重なっているカードを探しましょう。ほかの列へどけないと、そのスートは先へ進めません。</translation>
    </message>
    <message>
      <source>The aces stand in the middle, between two wings of open cards. There are no cells and no stock, so you must make your own room.</source>
      <translation>中央にエースが並び、その両翼に表向きのカードが広がります。セルも山札もないので、空きは自分で作るしかありません。</translation>
    </message>
    <message>
      <source>Empty a column as early as you can, and plan your first moves for that alone.</source>
      <translation>できるだけ早く列を空けましょう。序盤の手は、そのことだけを考えて選びます。</translation>
    </message>
    <message>
      <source>You may redeal as often as you like, but the cards keep their order. The skill is in foreseeing which of them will come to the top.</source>
      <translation>何度でも配り直せますが、カードの順番は変わりません。どのカードが手前に来るかを読むのが腕の見せどころです。</translation>
    </message>
    <message>
      <source>Do not wait until you are stuck. A redeal is a move like any other, and is often best while other moves are left.</source>
      <translation>行き詰まるまで待つ必要はありません。配り直しも一手のうちで、ほかの手が残っているうちに使うのが最善のこともよくあります。</translation>
    </message>
    <message>
      <source>A redeal changes nothing in the columns before the first one that does not hold exactly four cards.</source>
      <translation>配り直しても、ちょうど4枚ではない最初の列より前の列は変わりません。</translation>
    </message>
    <message>
      <source>Each card that you send up changes the next redeal. Sometimes it is better to redeal first.</source>
      <translation>組札に1枚上げるたびに、次の配り直しの結果が変わります。先に配り直したほうがよいこともあります。</translation>
    </message>
    <message>
      <source>The twelve foundations form a clock face, and you build each one until it shows its hour. It is a gentle game, with every card in view.</source>
      <translation>12の組札が時計の文字盤の形に並び、それぞれの時刻の数字になるまで重ねます。全カードが見えている、やさしいゲームです。</translation>
    </message>
    <message>
      <source>Look round the clock first. Each foundation needs only three or four cards, so find where the next one lies.</source>
      <translation>まず文字盤を見渡しましょう。どの組札も必要なのは3、4枚だけなので、次のカードがどこにあるかを探します。</translation>
    </message>
    <message>
      <source>A quick game on four columns, with one rule to learn. It takes a minute or two, and is seldom won.</source>
      <translation>4つの列で遊ぶ手軽なゲームで、覚えるルールは1つだけです。1、2分で終わりますが、めったに勝てません。</translation>
    </message>
    <message>
      <source>Discard whenever you can, before you deal the next row.</source>
      <translation>次の段を配る前に、捨てられるカードはすべて捨てましょう。</translation>
    </message>
    <message>
      <source>When a column is empty, choose the move to it that uncovers another discard.</source>
      <translation>列が空いたら、そこへ動かすことでさらにカードを捨てられる手を選びましょう。</translation>
    </message>
    <message>
      <source>An ace is never discarded, so the cards under it are trapped until it moves to an empty column.</source>
      <translation>エースは捨てられないので、空いた列へ動かすまで、その下のカードは使えません。</translation>
    </message>
    <message>
      <source>One long chain, up and down in rank, must take every card. All are face up and there is no stock, so the whole game can be planned.</source>
      <translation>1つ違いの数字を上へ下へとつなぎ、1本の連鎖ですべてのカードを取ります。全部が表向きで山札もないので、最後まで読み切れます。</translation>
    </message>
    <message>
      <source>Keep going in one direction, round and round through the ranks. Turn back only when you must.</source>
      <translation>数字は同じ向きに、ぐるぐると進めましょう。引き返すのは、やむを得ないときだけにします。</translation>
    </message>
    <message>
      <source>A card can follow only its neighbours in rank. Do not use up the fives and the sevens while a six is still buried.</source>
      <translation>カードは、隣り合う数字のあとにしか出せません。6が埋もれているうちに、5と7を使い切らないようにしましょう。</translation>
    </message>
    <message>
      <source>When two cards would do, take the one that uncovers a card that you will soon need.</source>
      <translation>出せるカードが2枚あるときは、もうすぐ必要になるカードが下から出てくるほうを選びましょう。</translation>
    </message>
    <message>
      <source>Three rows of eight places are built up in steps of three, until they show nothing but jacks, queens and kings.</source>
      <translation>8か所ずつの3つの段に、数字を3ずつ増やして重ね、ジャック、クイーン、キングだけが見える状態にします。</translation>
    </message>
    <message>
      <source>Clear the wrong cards out of the top three rows. Each empty place there can start a new series.</source>
      <translation>上の3段から、場違いなカードをどけましょう。空いた位置ごとに、新しい系列を始められます。</translation>
    </message>
    <message>
      <source>Put cards where they belong before you deal, since a deal covers the whole bottom row.</source>
      <translation>配ると最下段がすべて覆われます。その前に、カードをあるべき位置へ置きましょう。</translation>
    </message>
    <message>
      <source>You cannot park a card in the bottom row while the stock lasts, because an emptied place fills at once.</source>
      <translation>山札があるうちは、最下段にカードを一時的に置くことはできません。空いた位置はすぐに埋まるからです。</translation>
    </message>
    <message>
      <source>The whole pack lies in four rows, with gaps where the aces were. Each move fills one gap and opens another.</source>
      <translation>すべてのカードを4段に並べ、エースのあった場所を空所にします。1手ごとに空所が1つ埋まり、別の空所ができます。</translation>
    </message>
    <message>
      <source>Avoid moving the card that follows a king. The gap that it leaves takes nothing.</source>
      <translation>キングの右隣のカードは、なるべく動かさないようにしましょう。そこにできる空所には何も置けません。</translation>
    </message>
    <message>
      <source>Follow each gap a few moves ahead before you start: which card fills it, and what will that card's place take?</source>
      <translation>動かす前に、空所ごとに数手先まで読みましょう。どのカードが入り、そのあとの場所には何が入るでしょうか。</translation>
    </message>
    <message>
      <source>Settle every card that you can before a redeal. Only settled cards keep their places.</source>
      <translation>配り直しの前に、できるだけ多くのカードを確定させましょう。その場に残るのは、確定したカードだけです。</translation>
    </message>
  </context>
  <context>
    <name>GameFiles</name>
    <message>
      <source>The file {file} cannot be opened.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>ファイル {file} を開けません。</translation>
    </message>
    <message>
      <source>That text is not a playable game.</source>
      <translation>このテキストは、プレイできるゲームではありません。</translation>
    </message>
    <message>
      <source>Only one game can be opened at a time.</source>
      <translation>一度に開けるゲームは1つだけです。</translation>
    </message>
    <message>
      <source>There is no text to read a game from.</source>
      <translation>ゲームを読み込めるテキストがありません。</translation>
    </message>
    <message>
      <source>The game was opened, but not all of its text was understood:</source>
      <translation>ゲームを開きましたが、テキストの一部を解釈できませんでした:</translation>
    </message>
    <message>
      <source>Games and boards (*.solon *.txt)</source>
      <translation>ゲームと盤面 (*.solon *.txt)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>すべてのファイル (*)</translation>
    </message>
    <message>
      <source>Open Game</source>
      <translation>ゲームを開く</translation>
    </message>
    <message>
      <source>Save Game As</source>
      <translation>名前を付けてゲームを保存</translation>
    </message>
    <message>
      <source>SolonQt games (*.solon)</source>
      <translation>SolonQtのゲーム (*.solon)</translation>
    </message>
    <message>
      <source>Saved as {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} として保存しました。</translation>
    </message>
    <message>
      <source>The game is on the clipboard, ready to paste.</source>
      <translation>ゲームをクリップボードにコピーしました。貼り付けて使えます。</translation>
    </message>
  </context>
  <context>
    <name>GameFlow</name>
    <message>
      <source>End Hole</source>
      <extracomment>A button. As in golf, each deal of the game Golf is a hole of a round.</extracomment>
      <translation>ホール終了</translation>
    </message>
    <message>
      <source>Give up {deal}? It will count as a loss.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>{deal} をあきらめますか？負けとして記録されます。</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>あきらめる</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>新しい配札</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>最初から</translation>
    </message>
    <message>
      <source>The other new options apply from the next deal.</source>
      <translation>ほかの新しいオプションは次の配札から適用されます。</translation>
    </message>
    <message>
      <source>The new options apply from the next deal.</source>
      <translation>新しいオプションは次の配札から適用されます。</translation>
    </message>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>この配札のルールは全員共通です。</translation>
    </message>
    <message>
      <source>The new rule applies now, and your game goes on.</source>
      <translation>新しいルールを適用しました。ゲームはこのまま続けられます。</translation>
    </message>
    <message>
      <source>Deal again now, with the new options?</source>
      <translation>新しいオプションで、今すぐ配り直しますか？</translation>
    </message>
    <message>
      <source>This game will count as a loss.</source>
      <translation>このゲームは負けとして記録されます。</translation>
    </message>
    <message>
      <source>Deal Now</source>
      <extracomment>Two buttons: the new options apply at once, or from the next deal on.</extracomment>
      <translation>今すぐ配る</translation>
    </message>
    <message>
      <source>From the Next Deal</source>
      <translation>次の配札から</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>このゲームを終了しますか？</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>ゲーム終了</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <extracomment>Follows "End this game?".</extracomment>
      <translation>負けとして記録されます。</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>プレイを続ける</translation>
    </message>
    <message>
      <source>A card can still go to a foundation. Redeal anyway?</source>
      <translation>まだ組札に上げられるカードがあります。それでも配り直しますか？</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? That uses up a redeal.</source>
      <translation>カードを集めて配り直しますか？配り直しを1回使います。</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? This is the last redeal.</source>
      <translation>カードを集めて配り直しますか？これが最後の配り直しです。</translation>
    </message>
    <message>
      <source>Redeal</source>
      <extracomment>A button: gather the cards and deal them again, within the same game.</extracomment>
      <translation>配り直す</translation>
    </message>
    <message>
      <source>End this hole with a score of {score}?</source>
      <translation>スコア{score}でこのホールを終了しますか？</translation>
    </message>
  </context>
  <context>
    <name>GameMenu</name>
    <message>
      <source>&amp;Back to {deal}</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>{deal} に戻る(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;All Games...</source>
      <translation>すべてのゲーム(&amp;A)...</translation>
    </message>
    <message>
      <source>at move {number}</source>
      <extracomment>Beside a game in a menu: how far its unfinished deal has got.</extracomment>
      <translation>{number}手目で中断</translation>
    </message>
    <message>
      <source>practice, at move {number}</source>
      <translation>練習、{number}手目で中断</translation>
    </message>
  </context>
  <context>
    <name>Games</name>
    <message>
      <source>Like Klondike</source>
      <extracomment>Headings in the list of games.</extracomment>
      <translation>クロンダイク系</translation>
    </message>
    <message>
      <source>Like FreeCell</source>
      <translation>フリーセル系</translation>
    </message>
    <message>
      <source>Like Spider</source>
      <translation>スパイダー系</translation>
    </message>
    <message>
      <source>Like Yukon</source>
      <translation>ユーコン系</translation>
    </message>
    <message>
      <source>Like Forty Thieves</source>
      <translation>フォーティシーブズ系</translation>
    </message>
    <message>
      <source>Clear the Table</source>
      <translation>場を片付ける</translation>
    </message>
    <message>
      <source>One Card at a Time</source>
      <translation>1枚ずつ動かす</translation>
    </message>
    <message>
      <source>Grids</source>
      <translation>格子に並べる</translation>
    </message>
    <message>
      <source>Canfield</source>
      <translation>キャンフィールド</translation>
    </message>
    <message>
      <source>The casino game: work off a reserve of thirteen.</source>
      <translation>カジノ生まれ。13枚の予備札を使い切りましょう。</translation>
    </message>
    <message>
      <source>Forty Thieves</source>
      <translation>フォーティシーブズ</translation>
    </message>
    <message>
      <source>Two packs, one card at a time, and one pass: a hard classic.</source>
      <translation>2組を1枚ずつ動かし、山札は1周。難関の古典です。</translation>
    </message>
    <message>
      <source>Forty and Eight</source>
      <translation>フォーティ＆エイト</translation>
    </message>
    <message>
      <source>Forty Thieves with eight columns and a second pass.</source>
      <translation>8列で、山札を2周できるフォーティシーブズです。</translation>
    </message>
    <message>
      <source>Josephine</source>
      <translation>ジョセフィーヌ</translation>
    </message>
    <message>
      <source>A kinder Forty Thieves, in which runs move together.</source>
      <translation>連番ごと動かせる、やさしいフォーティシーブズです。</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>フリーセル</translation>
    </message>
    <message>
      <source>Every card in view and four free cells: pure skill.</source>
      <translation>全カードが表向きで、セルは4つ。腕だけが頼りです。</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>ベーカーズゲーム</translation>
    </message>
    <message>
      <source>FreeCell's stricter parent: columns are built in suit.</source>
      <translation>フリーセルの厳しい原型。同じスートで重ねます。</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>エイトオフ</translation>
    </message>
    <message>
      <source>Eight cells, columns in suit, and spaces for kings only.</source>
      <translation>セルは8つ。同じスートで重ね、空列はキング専用です。</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>シーヘブンタワーズ</translation>
    </message>
    <message>
      <source>Ten short columns in suit, and four precious cells.</source>
      <translation>同じスートで重ねる短い10列と、貴重な4つのセル。</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>ペンギン</translation>
    </message>
    <message>
      <source>Seven cells and runs of any length: dig out the first card.</source>
      <translation>セルは7つで連番は無制限。最初の1枚を掘り出します。</translation>
    </message>
    <message>
      <source>Golf</source>
      <translation>ゴルフ</translation>
    </message>
    <message>
      <source>Quick and light: clear the columns, one up or one down.</source>
      <translation>手軽で軽快。1つ違いの数字で列を片付けます。</translation>
    </message>
    <message>
      <source>TriPeaks</source>
      <translation>トライピークス</translation>
    </message>
    <message>
      <source>Clear three peaks, one up or one down, in long streaks.</source>
      <translation>1つ違いの数字で連鎖をつなぎ、3つの山を崩します。</translation>
    </message>
    <message>
      <source>Black Hole</source>
      <translation>ブラックホール</translation>
    </message>
    <message>
      <source>Play all seventeen fans into the hole, one up or one down.</source>
      <translation>1つ違いの数字で、17の扇をすべて穴に入れます。</translation>
    </message>
    <message>
      <source>Mod3</source>
      <translation>モッド3</translation>
    </message>
    <message>
      <source>Build three rows in steps of three, up to the picture cards.</source>
      <translation>3つの段に、数字を3ずつ増やして絵札まで重ねます。</translation>
    </message>
    <message>
      <source>Montana</source>
      <translation>モンタナ</translation>
    </message>
    <message>
      <source>Slide cards into four gaps until each row runs from two to king.</source>
      <translation>4つの空所を使い、各段を2からキングまで並べます。</translation>
    </message>
    <message>
      <source>Klondike</source>
      <extracomment>Name each game as players of your language know it.</extracomment>
      <translation>クロンダイク</translation>
    </message>
    <message>
      <source>The classic: seven columns and a stock to turn.</source>
      <translation>7つの列と山札で遊ぶ、定番のソリティアです。</translation>
    </message>
    <message>
      <source>Double Klondike</source>
      <translation>ダブルクロンダイク</translation>
    </message>
    <message>
      <source>Klondike with two packs and nine columns: long and forgiving.</source>
      <translation>2組、9列のクロンダイク。長めですが挽回がききます。</translation>
    </message>
    <message>
      <source>Easthaven</source>
      <translation>イーストヘブン</translation>
    </message>
    <message>
      <source>Klondike's columns, with a stock that deals a row on them.</source>
      <translation>クロンダイクの列に、山札から1段ずつ配ります。</translation>
    </message>
    <message>
      <source>Gypsy</source>
      <translation>ジプシー</translation>
    </message>
    <message>
      <source>Two packs in alternating colours, dealt row upon row.</source>
      <translation>2組を使用。赤黒交互に重ね、1段ずつ配ります。</translation>
    </message>
    <message>
      <source>La Belle Lucie</source>
      <translation>ラ・ベル・ルーシー</translation>
    </message>
    <message>
      <source>Eighteen open fans and two redeals: plan every move.</source>
      <translation>表向きの18の扇と配り直し2回。先読みが肝心です。</translation>
    </message>
    <message>
      <source>Intelligence</source>
      <extracomment>The name of a game.</extracomment>
      <translation>インテリジェンス</translation>
    </message>
    <message>
      <source>Two packs, with fans that build up or down and refill.</source>
      <translation>2組を使用。扇は昇順も降順も可で、補充もあります。</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>ベーカーズダズン</translation>
    </message>
    <message>
      <source>Thirteen open columns, and an empty one is gone for good.</source>
      <translation>表向きの13列。空いた列は二度と使えません。</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>包囲された城</translation>
    </message>
    <message>
      <source>Two open wings and no cells: fight for an empty column.</source>
      <translation>表向きの両翼にセルはなし。空いた列を勝ち取ります。</translation>
    </message>
    <message>
      <source>Cruel</source>
      <extracomment>The name of a game.</extracomment>
      <translation>クルーエル</translation>
    </message>
    <message>
      <source>Redeal as often as you like, but the cards are never shuffled.</source>
      <translation>何度でも配り直せますが、シャッフルはしません。</translation>
    </message>
    <message>
      <source>Grandfather's Clock</source>
      <translation>おじいさんの時計</translation>
    </message>
    <message>
      <source>Build twelve foundations until each shows its hour.</source>
      <translation>12の組札を、それぞれの時刻の数字まで重ねます。</translation>
    </message>
    <message>
      <source>Pyramid</source>
      <translation>ピラミッド</translation>
    </message>
    <message>
      <source>Take the pyramid apart in pairs that add up to 13.</source>
      <translation>合計13のペアを取って、ピラミッドを崩します。</translation>
    </message>
    <message>
      <source>Aces Up</source>
      <translation>エースアップ</translation>
    </message>
    <message>
      <source>Discard the lower card of a suit until only the aces are left.</source>
      <translation>同じスートの小さいほうを捨て、エースだけを残します。</translation>
    </message>
    <message>
      <source>Spider</source>
      <translation>スパイダー</translation>
    </message>
    <message>
      <source>Two packs: build eight suits from king down to ace.</source>
      <translation>2組を使用。キングからエースまでを8セットそろえます。</translation>
    </message>
    <message>
      <source>Spiderette</source>
      <translation>スパイダレット</translation>
    </message>
    <message>
      <source>Spider with one pack, on the seven columns of Klondike.</source>
      <translation>クロンダイクの7列で遊ぶ、1組のスパイダーです。</translation>
    </message>
    <message>
      <source>Simple Simon</source>
      <translation>シンプルサイモン</translation>
    </message>
    <message>
      <source>Spider with every card in view and no stock. It is not simple.</source>
      <translation>全部表向きで山札なしのスパイダー。名前に反して難問です。</translation>
    </message>
    <message>
      <source>Scorpion</source>
      <translation>スコーピオン</translation>
    </message>
    <message>
      <source>Move any card with all that lies on it, and untangle four suits.</source>
      <translation>どのカードも上の札ごと動かし、4スートをほどきます。</translation>
    </message>
    <message>
      <source>Wasp</source>
      <translation>ワスプ</translation>
    </message>
    <message>
      <source>A gentler Scorpion: an empty column takes anything.</source>
      <translation>やさしいスコーピオン。空いた列に何でも置けます。</translation>
    </message>
    <message>
      <source>Yukon</source>
      <translation>ユーコン</translation>
    </message>
    <message>
      <source>No stock: move any face-up card with all that lies on it.</source>
      <translation>山札なし。表向きのカードを上の札ごと動かせます。</translation>
    </message>
    <message>
      <source>Russian</source>
      <extracomment>The name of a game: Russian Solitaire.</extracomment>
      <translation>ロシアンソリティア</translation>
    </message>
    <message>
      <source>Yukon built in suit: few deals can be won.</source>
      <translation>同じスートで重ねるユーコン。勝てる配札はわずかです。</translation>
    </message>
    <message>
      <source>Grandfather</source>
      <extracomment>The name of a game.</extracomment>
      <translation>グランドファーザー</translation>
    </message>
    <message>
      <source>Groups move in suit, and two redeals keep the cards in order.</source>
      <translation>同じスートへまとめて移動。2回の配り直しは順番そのまま。</translation>
    </message>
    <message>
      <source>Also called: {names}</source>
      <extracomment>{names} are a game's other names, in English.</extracomment>
      <translation>別名: {names}</translation>
    </message>
    <message>
      <source>Deals that can be won: {share}</source>
      <translation>勝てる配札の割合: {share}</translation>
    </message>
    <message>
      <source>Won by the fair coach: {share}</source>
      <extracomment>The coach that sees no hidden card and never undoes a move.</extracomment>
      <translation>フェアコーチの勝率: {share}</translation>
    </message>
    <message>
      <source>at least {percent}</source>
      <translation>{percent}以上</translation>
    </message>
    <message>
      <source>nearly all</source>
      <extracomment>A share of deals.</extracomment>
      <translation>ほぼ100%</translation>
    </message>
    <message>
      <source>hardly any</source>
      <extracomment>A share of deals.</extracomment>
      <translation>ごくわずか</translation>
    </message>
  </context>
  <context>
    <name>GoalBar</name>
    <message>
      <source>Undo</source>
      <translation>元に戻す</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>再挑戦</translation>
    </message>
    <message>
      <source>Next Challenge</source>
      <translation>次のチャレンジ</translation>
    </message>
    <message>
      <source>The coach has played, so this try does not count.</source>
      <translation>コーチがプレイしたため、今回の挑戦は記録されません。</translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>目標達成！</translation>
    </message>
    <message>
      <source>That is over the limit. The goal can no longer be met.</source>
      <translation>制限を超えました。目標はもう達成できません。</translation>
    </message>
    <message>
      <source>Too few moves are left. The goal can no longer be met.</source>
      <translation>残りの手数が足りません。目標はもう達成できません。</translation>
    </message>
    <message>
      <source>The goal can no longer be met.</source>
      <translation>目標はもう達成できません。</translation>
    </message>
    <message>
      <source>U undoes, and Ctrl+R tries again.</source>
      <translation>Uで元に戻す、Ctrl+Rで再挑戦。</translation>
    </message>
    <message>
      <source>Goal: {progress}.</source>
      <extracomment>For a screen reader. {progress} is such as "12 of 28".</extracomment>
      <translation>目標: {progress}。</translation>
    </message>
  </context>
  <context>
    <name>Goals</name>
    <message>
      <source>Easy Goal</source>
      <extracomment>A goal is a deal with a task.</extracomment>
      <translation>初級の目標</translation>
    </message>
    <message>
      <source>Medium Goal</source>
      <translation>中級の目標</translation>
    </message>
    <message>
      <source>Hard Goal</source>
      <translation>上級の目標</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a deal, a goal or a puzzle is. Keep it short.</extracomment>
      <translation>初級</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中級</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>上級</translation>
    </message>
    <message>
      <source>Bring the four aces home.</source>
      <extracomment>"Home" is on the foundations.</extracomment>
      <translation>エースを4枚とも組札に上げましょう。</translation>
    </message>
    <message>
      <source>Bring the four twos home.</source>
      <translation>2を4枚とも組札に上げましょう。</translation>
    </message>
    <message>
      <source>Bring the four threes home.</source>
      <translation>3を4枚とも組札に上げましょう。</translation>
    </message>
    <message>
      <source>Bring the four fives home.</source>
      <translation>5を4枚とも組札に上げましょう。</translation>
    </message>
    <message>
      <source>Bring the four sevens home.</source>
      <translation>7を4枚とも組札に上げましょう。</translation>
    </message>
    <message>
      <source>Moves: {used} of {allowed}</source>
      <translation>手数: {used} / {allowed}</translation>
    </message>
    <message>
      <source>Pass: {used} of {allowed}</source>
      <extracomment>A pass is one run through the stock.</extracomment>
      <translation>周回: {used} / {allowed}</translation>
    </message>
    <message>
      <source>Draws: {used} of {allowed}</source>
      <extracomment>Cards turned from the stock.</extracomment>
      <translation>めくった枚数: {used} / {allowed}</translation>
    </message>
    <message>
      <source>Cells: {used} of {allowed}</source>
      <translation>セル: {used} / {allowed}</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <extracomment>Progress, such as "12 of 28".</extracomment>
      <translation>{done} / {needed}</translation>
    </message>
    <message>
      <source>Win the game.</source>
      <translation>ゲームに勝ちましょう。</translation>
    </message>
    <message numerus="yes">
      <source>Bring %n card(s) home.</source>
      <translation>
        <numerusform>カードを%n枚、組札に上げましょう。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Clear %n card(s) from the table.</source>
      <translation>
        <numerusform>場のカードを%n枚片付けましょう。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Complete %n suit(s).</source>
      <translation>
        <numerusform>スートを%n組そろえましょう。</numerusform>
      </translation>
    </message>
    <message>
      <source>Reach a score of {score}.</source>
      <translation>スコア{score}に到達しましょう。</translation>
    </message>
    <message numerus="yes">
      <source>Play %n card(s) in a row, with no draw.</source>
      <translation>
        <numerusform>山札をめくらずに、%n枚続けて出しましょう。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Turn up %n face-down card(s) in the columns.</source>
      <translation>
        <numerusform>列の裏向きのカードを%n枚開きましょう。</numerusform>
      </translation>
    </message>
    <message>
      <source>Empty the reserve.</source>
      <translation>予備札を使い切りましょう。</translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n move(s).</source>
      <translation>
        <numerusform>手数は%n手までです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Make at most %n pass(es) through the stock.</source>
      <translation>
        <numerusform>山札は%n周までです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Draw at most %n card(s).</source>
      <translation>
        <numerusform>めくれるのは%n枚までです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n cell(s) at a time.</source>
      <translation>
        <numerusform>同時に使えるセルは%nつまでです。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Habits</name>
    <message>
      <source>Don't send a card up too early</source>
      <extracomment>The titles of habits: short rules of thumb, as advice to the player.</extracomment>
      <translation>組札に上げるのを急がない</translation>
    </message>
    <message>
      <source>Mind the stock's threes</source>
      <translation>山札の3枚の区切りを意識する</translation>
    </message>
    <message>
      <source>Go for the hidden cards</source>
      <translation>裏向きのカードを開きにいく</translation>
    </message>
    <message>
      <source>Work off the reserve first</source>
      <translation>予備札を先に使う</translation>
    </message>
    <message>
      <source>Save a place for the card that needs it</source>
      <translation>置き場所は必要なカードに残す</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>セルを空けておく</translation>
    </message>
    <message>
      <source>Don't bury a card that you need</source>
      <translation>必要なカードを埋めない</translation>
    </message>
    <message>
      <source>Win an empty column, and keep it</source>
      <translation>空いた列を作り、守る</translation>
    </message>
    <message>
      <source>Dig for the low cards</source>
      <translation>小さいカードを掘り出す</translation>
    </message>
    <message>
      <source>Build in suit</source>
      <translation>同じスートで重ねる</translation>
    </message>
    <message>
      <source>Make your moves before you deal</source>
      <translation>配る前に動かしきる</translation>
    </message>
    <message>
      <source>You know from an earlier pass what the draws will bring: {cards}.</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>前の周で見たので、これから出るカードはわかっています: {cards}。</translation>
    </message>
    <message>
      <source>Leave a card in the columns while a lower one may still need to be built on it.</source>
      <translation>小さいカードを重ねる必要がありそうなうちは、そのカードを列に残しましょう。</translation>
    </message>
    <message>
      <source>A card on a foundation is no longer a place for anything. Before you send one up, look for the cards that could go on it. If they are home, or lie well already, it can go.</source>
      <translation>組札に上げたカードは、もう置き場所になりません。上げる前に、その上に置けるカードを探しましょう。それらがすでに組札にあるか、良い位置に収まっていれば、上げてかまいません。</translation>
    </message>
    <message>
      <source>Before you take a card from the waste, work out what the next pass will turn up.</source>
      <translation>めくり札を取る前に、次の周で何が出るかを読みましょう。</translation>
    </message>
    <message>
      <source>With three cards to a draw, you can reach only every third card. Taking one shifts all those that come after it. That can bring up a card that you need, or hide one.</source>
      <translation>3枚めくりでは、3枚ごとに1枚しか使えません。1枚取ると、それより後ろのカードがすべてずれます。そのため、必要なカードが出てくることも、隠れてしまうこともあります。</translation>
    </message>
    <message>
      <source>When two cards could take one place, give it to the one that lies on more hidden cards.</source>
      <translation>1つの場所に置けるカードが2枚あるなら、下に裏向きのカードが多いほうを選びましょう。</translation>
    </message>
    <message>
      <source>Games are lost with cards still face down, most often in the longest columns. The stock comes round again, but a place in a column may not.</source>
      <translation>負けるのは、裏向きのカードが残ったときです。その多くは長い列にあります。山札はまた回ってきますが、列の置き場所は二度とできないかもしれません。</translation>
    </message>
    <message>
      <source>When the reserve's card and another could take one place, give it to the reserve's.</source>
      <translation>1つの場所に予備札もほかのカードも置けるなら、予備札を選びましょう。</translation>
    </message>
    <message>
      <source>Only the top card of the reserve can be played, and every card under it waits for that one. A card in the waste will come round again.</source>
      <translation>予備札は一番上しか使えず、その下のカードはすべて順番待ちです。めくり札のカードなら、また回ってきます。</translation>
    </message>
    <message>
      <source>Do not build a card just because it fits. Ask which card needs the place most.</source>
      <translation>置けるというだけで重ねないようにしましょう。その場所を最も必要としているカードはどれか、考えます。</translation>
    </message>
    <message>
      <source>Few cards fit on any one card, and the first to land shuts the others out. Give the place to the card that frees another, or that lets more cards follow.</source>
      <translation>1枚のカードに置けるカードは限られていて、先に置いた1枚がほかを締め出します。別のカードを使えるようにするものか、後に続くカードが多いものに場所を譲りましょう。</translation>
    </message>
    <message>
      <source>Put a card in a cell only when you can see how it will come out again.</source>
      <translation>セルに置くのは、そこから出す見通しがあるときだけにしましょう。</translation>
    </message>
    <message>
      <source>Each free cell lets you move one more card at a time. With the cells full, you can neither move a run nor dig, and that is how most games are lost.</source>
      <translation>空いたセル1つにつき、一度に動かせるカードが1枚増えます。セルが埋まると、連番を動かすことも掘り進むこともできません。負けのほとんどは、これが原因です。</translation>
    </message>
    <message>
      <source>Before you build on a column, see which of its cards you will need soon.</source>
      <translation>列に重ねる前に、その列にもうすぐ必要になるカードがないか確かめましょう。</translation>
    </message>
    <message>
      <source>Every card that you add must come off again before you can reach those under it. Build on the columns that hold high cards, and leave the way open to the low ones.</source>
      <translation>重ねたカードは、どかさないとその下に手が届きません。大きいカードのある列に重ね、小さいカードへの道は空けておきましょう。</translation>
    </message>
    <message>
      <source>Spend your cells on reaching the cards that the foundations need next.</source>
      <translation>セルは、組札が次に必要とするカードを取り出すために使いましょう。</translation>
    </message>
    <message>
      <source>A card that goes up leaves the table for good, and lets the next one follow. Digging anywhere else uses up room and gives none back.</source>
      <translation>組札に上げたカードは場からなくなり、次のカードも続けて上げられます。ほかの場所を掘っても、空きを使うだけで戻ってきません。</translation>
    </message>
    <message>
      <source>Use an empty column to sort your cards, and fill it for good only when that work is done.</source>
      <translation>空いた列はカードの整理に使い、埋めてしまうのは整理が済んでからにしましょう。</translation>
    </message>
    <message>
      <source>An empty column takes any card, so a mixed run can pass through it one part at a time. It can do that again and again, until you leave a card in it.</source>
      <translation>空いた列にはどのカードでも置けるので、スートの混じった連番も、そこを経由して少しずつ動かせます。カードを置きっぱなしにしないかぎり、何度でも使えます。</translation>
    </message>
    <message>
      <source>Build on the same suit where you can, and think twice before you cover a card with another suit.</source>
      <translation>できるだけ同じスートに重ね、違うスートでふさぐ前にはよく考えましょう。</translation>
    </message>
    <message>
      <source>Only cards of one suit move together. A card of another suit locks those under it until it finds a second place, so make their moves first.</source>
      <translation>まとめて動かせるのは、同じスートのカードだけです。違うスートのカードを重ねると、それが別の場所へ移るまで下のカードは動けません。下のカードの手を先に済ませましょう。</translation>
    </message>
    <message>
      <source>Deal a new row only when no useful move is left.</source>
      <translation>新しい段を配るのは、有効な手がなくなってからにしましょう。</translation>
    </message>
    <message>
      <source>A new row covers every column, mostly with cards that do not fit. First turn up what you can, and join the runs of each suit.</source>
      <translation>新しい段はすべての列をふさぎ、そのほとんどはつながらないカードです。先に開けるカードを開き、同じスートの連番をつなげておきましょう。</translation>
    </message>
    <message>
      <source>Good habits</source>
      <extracomment>The title of a page: rules of thumb that good players keep to.</extracomment>
      <translation>上達の定石</translation>
    </message>
    <message>
      <source>Most mistakes break one of these rules of thumb. Hints and reviews name them, and each has a worked example. They are here because a player who ignores them loses more games.</source>
      <translation>ミスの多くは、ここにある定石のどれかから外れています。ヒントや振り返りではその名前が示され、それぞれに解説付きの例があります。どれも、守らないと負けが増えるものです。</translation>
    </message>
    <message>
      <source>In {deal}, the arrow shows a tempting move: {move}.</source>
      <extracomment>{deal} is "Klondike #24". {move} is "five of clubs to column 3" or the like.</extracomment>
      <translation>{deal} で、矢印はつい選びたくなる手「{move}」を示しています。</translation>
    </message>
    <message>
      <source>The table, with an arrow for the tempting move.</source>
      <extracomment>Describes a picture to a screen reader.</extracomment>
      <translation>つい選びたくなる手を矢印で示したテーブル。</translation>
    </message>
    <message>
      <source>An example</source>
      <extracomment>The headings of a habit's page.</extracomment>
      <translation>例</translation>
    </message>
    <message>
      <source>The better way</source>
      <translation>より良い手順</translation>
    </message>
    <message>
      <source>All the habits</source>
      <translation>定石の一覧</translation>
    </message>
  </context>
  <context>
    <name>HallOfFameDialog</name>
    <message>
      <source>You</source>
      <extracomment>The name of a player who has given none.</extracomment>
      <translation>あなた</translation>
    </message>
    <message>
      <source>Fastest</source>
      <translation>最短時間</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>最少手数</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>ベストスコア</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>In a ranking.</extracomment>
      <translation>順位</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>プレイヤー</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>月</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>ゲーム</translation>
    </message>
    <message>
      <source>Mystery Word</source>
      <translation>ミステリーの合言葉</translation>
    </message>
    <message>
      <source>Solved By</source>
      <translation>解いた人</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>読み込み中...</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>全期間</translation>
    </message>
    <message>
      <source>{game} Hall of Fame</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>{game}の殿堂</translation>
    </message>
    <message>
      <source>Wins without help come first.</source>
      <translation>自力での勝利が上位になります。</translation>
    </message>
    <message>
      <source>No wins here yet. Win a game, or import a Report Card.</source>
      <translation>まだ勝利がありません。ゲームに勝つか、成績表を取り込んでください。</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>時間 {time}、{moves}手</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}, score {score}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>時間 {time}、{moves}手、スコア {score}</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>成績表 (*{suffix})</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>すべてのファイル (*)</translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>成績表の取り込み</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>CSVにエクスポート</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>CSVファイル (*.csv)</translation>
    </message>
    <message>
      <source>Hall of Fame</source>
      <translation>殿堂</translation>
    </message>
    <message>
      <source>Best &amp;Wins</source>
      <translation>ベスト記録(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>ゲーム(&amp;G):</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>ルール(&amp;U):</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>ルール</translation>
    </message>
    <message>
      <source>&amp;Period:</source>
      <translation>期間(&amp;P):</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>期間</translation>
    </message>
    <message>
      <source>Rank &amp;by:</source>
      <translation>順位の基準(&amp;B):</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>順位の基準</translation>
    </message>
    <message>
      <source>Best wins</source>
      <translation>ベスト記録</translation>
    </message>
    <message>
      <source>&amp;Mystery Words</source>
      <translation>ミステリーの合言葉(&amp;M)</translation>
    </message>
    <message>
      <source>Monthly Mysteries solved</source>
      <translation>解いた月替わりミステリー</translation>
    </message>
    <message>
      <source>Win every deal of a Monthly Mystery to earn its word.</source>
      <translation>月替わりミステリーのすべての配札に勝つと、その合言葉がもらえます。</translation>
    </message>
    <message>
      <source>&amp;Import Report Cards...</source>
      <translation>成績表を取り込む(&amp;I)...</translation>
    </message>
    <message>
      <source>Take in the wins that other players have sent you</source>
      <translation>ほかのプレイヤーから届いた勝利記録を取り込みます</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>CSVに書き出す(&amp;E)...</translation>
    </message>
  </context>
  <context>
    <name>HallStore</name>
    <message>
      <source>Every win that could be read has been kept.</source>
      <translation>読み込めた勝利記録はすべて残してあります。</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>The table of {game}, as it is dealt.</source>
      <extracomment>Describes a picture to a screen reader. {game} is such as "Klondike".</extracomment>
      <translation>配り終えた直後の{game}のテーブル。</translation>
    </message>
    <message>
      <source>The object</source>
      <extracomment>The headings of a game's page.</extracomment>
      <translation>目的</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>配り方</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>ルール</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>オプション</translation>
    </message>
    <message>
      <source>Tips</source>
      <translation>コツ</translation>
    </message>
    <message>
      <source>Try It</source>
      <translation>やってみる</translation>
    </message>
    <message>
      <source>{link}: learn the rules on the real table, in a few guided moves. Your own game waits.</source>
      <extracomment>{link} is "Try It".</extracomment>
      <translation>{link}: 実際のテーブルで、案内に沿って数手動かしながらルールを覚えられます。プレイ中のゲームはそのまま残ります。</translation>
    </message>
    <message>
      <source>You can play with {mouse} or with {keyboard}.</source>
      <extracomment>{mouse} and {keyboard} are links, with the next two texts.</extracomment>
      <translation>{mouse}でも{keyboard}でもプレイできます。</translation>
    </message>
    <message>
      <source>the mouse</source>
      <translation>マウス</translation>
    </message>
    <message>
      <source>the keyboard</source>
      <translation>キーボード</translation>
    </message>
    <message>
      <source>One click plays a card.</source>
      <translation>クリック1回でカードを出せます。</translation>
    </message>
    <message>
      <source>The help file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>ヘルプファイル {file} を読み込めません（{reason}）。</translation>
    </message>
    <message>
      <source>This page has not been translated yet, so it is in English.</source>
      <translation>このページはまだ翻訳されていないため、英語で表示しています。</translation>
    </message>
    <message>
      <source>The English page has changed since this translation was made from it.</source>
      <translation>この翻訳のあとで、英語版のページが変更されています。</translation>
    </message>
    <message>
      <source>it is damaged</source>
      <extracomment>The {reason} that a help file cannot be read.</extracomment>
      <translation>ファイルが壊れています</translation>
    </message>
    <message>
      <source>a about am an and are be can can't could do does for from get how i if in is it me my of on or please should that the there this to was way what when where which why will with you</source>
      <extracomment>Not shown. The small words of a question, which the help's search passes over.</extracomment>
      <translation>何 何故 方法 方 仕方 場合 時 事 私 僕 自分 教 知 下 出来 意味 良 使 欲</translation>
    </message>
  </context>
  <context>
    <name>Help contents</name>
    <message>
      <source>Welcome to SolonQt</source>
      <translation>SolonQt へようこそ</translation>
    </message>
    <message>
      <source>The screen</source>
      <translation>画面の見方</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>ゲームの種類</translation>
    </message>
    <message>
      <source>Deals and options</source>
      <translation>配札とオプション</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>スコア</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>コーチ</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>今日のチャレンジ</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>実績</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>トレーニング</translation>
    </message>
    <message>
      <source>Saving and sharing</source>
      <translation>保存と共有</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>統計</translation>
    </message>
    <message>
      <source>Secret words</source>
      <translation>合言葉</translation>
    </message>
    <message>
      <source>Appearance and access</source>
      <translation>表示とアクセシビリティ</translation>
    </message>
    <message>
      <source>Other decks and your pictures</source>
      <translation>ほかのデッキと自分の画像</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>メッセージ</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>用語</translation>
    </message>
    <message>
      <source>Changing games</source>
      <translation>ゲームの切り替え</translation>
    </message>
  </context>
  <context>
    <name>Help pictures</name>
    <message>
      <source>Redeal</source>
      <extracomment>The labels of piles in the manual's pictures.</extracomment>
      <translation>配り直し</translation>
    </message>
    <message>
      <source>Discard pile</source>
      <translation>捨て札</translation>
    </message>
    <message>
      <source>Finished suits</source>
      <translation>完成したスート</translation>
    </message>
    <message>
      <source>Fans</source>
      <translation>扇</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>山札</translation>
    </message>
    <message>
      <source>Waste</source>
      <translation>めくり札</translation>
    </message>
    <message>
      <source>Reserve</source>
      <translation>予備札</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>セル</translation>
    </message>
    <message>
      <source>Foundations</source>
      <translation>組札</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Scorecard</source>
      <translation>スコアカード</translation>
    </message>
  </context>
  <context>
    <name>HelpWindow</name>
    <message>
      <source>Help page</source>
      <translation>ヘルプのページ</translation>
    </message>
    <message>
      <source>{title} - SolonQt Help</source>
      <translation>{title} - SolonQtヘルプ</translation>
    </message>
    <message>
      <source>Topics f&amp;ound: {count}</source>
      <translation>検索結果(&amp;O): {count}件</translation>
    </message>
    <message>
      <source>C&amp;ontents:</source>
      <translation>目次(&amp;O):</translation>
    </message>
    <message>
      <source>The page could not be printed.</source>
      <translation>ページを印刷できませんでした。</translation>
    </message>
    <message>
      <source>You can play on. Installing SolonQt again restores the file.</source>
      <translation>プレイは続けられます。SolonQtを再インストールすると、ファイルが復元されます。</translation>
    </message>
    <message>
      <source>SolonQt Help</source>
      <translation>SolonQtヘルプ</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>戻る(&amp;B)</translation>
    </message>
    <message>
      <source>The page before (Alt+Left)</source>
      <translation>前のページ (Alt+←)</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>進む(&amp;F)</translation>
    </message>
    <message>
      <source>The page after (Alt+Right)</source>
      <translation>次のページ (Alt+→)</translation>
    </message>
    <message>
      <source>Zoom O&amp;ut</source>
      <translation>縮小(&amp;U)</translation>
    </message>
    <message>
      <source>Smaller text (Ctrl+-)</source>
      <translation>文字を小さく (Ctrl+-)</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>拡大(&amp;I)</translation>
    </message>
    <message>
      <source>Larger text (Ctrl++)</source>
      <translation>文字を大きく (Ctrl++)</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>印刷(&amp;P)...</translation>
    </message>
    <message>
      <source>Print this page (Ctrl+P)</source>
      <translation>このページを印刷 (Ctrl+P)</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
      <source>Return to the game (Escape)</source>
      <translation>ゲームに戻る (Esc)</translation>
    </message>
    <message>
      <source>&amp;Search:</source>
      <translation>検索(&amp;S):</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>検索</translation>
    </message>
    <message>
      <source>A word or a question</source>
      <translation>単語または質問</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目次</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>トピック</translation>
    </message>
    <message>
      <source>Topics found</source>
      <translation>検索結果</translation>
    </message>
  </context>
  <context>
    <name>Hints</name>
    <message>
      <source>It is part of a sure win.</source>
      <translation>確実に勝てる手順の一手です。</translation>
    </message>
    <message>
      <source>It is worth doing before the redeal.</source>
      <translation>配り直しの前にやっておきたい手です。</translation>
    </message>
    <message>
      <source>It is worth doing before new cards are dealt.</source>
      <translation>新しいカードを配る前にやっておきたい手です。</translation>
    </message>
    <message>
      <source>It begins a way to the hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>{pile}の裏向きのカードを開く足がかりになります。</translation>
    </message>
    <message>
      <source>It begins a way to the next hidden card.</source>
      <translation>次の裏向きのカードを開く足がかりになります。</translation>
    </message>
    <message>
      <source>This is a best guess.</source>
      <translation>これは推測による最善手です。</translation>
    </message>
    <message>
      <source>The coach sees no useful move.</source>
      <translation>コーチには有効な手が見つかりません。</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>このゲームはもう勝っています。</translation>
    </message>
    <message>
      <source>The coach looked at face-down cards for this hint.</source>
      <translation>このヒントでは、コーチが裏向きのカードを見ています。</translation>
    </message>
    <message>
      <source>The coach looked at what a redeal will bring for this hint.</source>
      <translation>このヒントでは、コーチが配り直しの結果を見ています。</translation>
    </message>
    <message>
      <source>The chance would fall from {before}% to {after}%.</source>
      <translation>勝率は{before}%から{after}%に下がります。</translation>
    </message>
    <message>
      <source>Draw from the stock.</source>
      <translation>山札をめくりましょう。</translation>
    </message>
    <message>
      <source>Turn the waste over.</source>
      <translation>めくり札を山札に戻しましょう。</translation>
    </message>
    <message>
      <source>Redeal.</source>
      <extracomment>An order: gather the cards and deal them again.</extracomment>
      <translation>配り直しましょう。</translation>
    </message>
    <message>
      <source>Deal a new row.</source>
      <translation>新しい段を配りましょう。</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}と{other}をペアにしましょう。</translation>
    </message>
    <message>
      <source>Remove the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を取り除きましょう。</translation>
    </message>
    <message>
      <source>Play the {card} to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を組札に上げましょう。</translation>
    </message>
    <message>
      <source>Discard the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を捨てましょう。</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <extracomment>Onto the discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>{card}を出しましょう。</translation>
    </message>
    <message>
      <source>Take the {card} back to {pile}.</source>
      <extracomment>From a foundation. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card}を{pile}に戻しましょう。</translation>
    </message>
    <message>
      <source>Move the {card} from {source} to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>{card}を{source}から{pile}へ動かしましょう。</translation>
    </message>
    <message>
      <source>Move the {card} to {pile}.</source>
      <extracomment>{card} is "five of clubs"; {pile} is "column 3", "fan 3" or "cell 1".</extracomment>
      <translation>{card}を{pile}へ動かしましょう。</translation>
    </message>
    <message>
      <source>Draw until the {card} shows, in the next pass.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>次の周で{card}が出るまでめくりましょう。</translation>
    </message>
    <message>
      <source>Draw until the {card} shows.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}が出るまでめくりましょう。</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s), counting the turn of the waste.</source>
      <extracomment>Turning the waste over is one of the draws that are counted.</extracomment>
      <translation>
        <numerusform>めくり札を山札に戻す分も含めて、%n回めくりましょう。</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw twice.</source>
      <translation>2回めくりましょう。</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s).</source>
      <translation>
        <numerusform>%n回めくりましょう。</numerusform>
      </translation>
    </message>
    <message>
      <source>That wins the game.</source>
      <translation>これで勝ちです。</translation>
    </message>
    <message>
      <source>That brings new cards into play.</source>
      <translation>新しいカードが使えるようになります。</translation>
    </message>
    <message>
      <source>That brings up a card to play.</source>
      <translation>使えるカードが出てきます。</translation>
    </message>
    <message>
      <source>The {card} can then be removed.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>すると{card}を取り除けます。</translation>
    </message>
    <message>
      <source>The {card} can then go to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>すると{card}を組札に上げられます。</translation>
    </message>
    <message>
      <source>The {card} can then go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>すると{card}を{pile}に置けます。</translation>
    </message>
    <message>
      <source>The {card} can then be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>すると{card}を出せます。</translation>
    </message>
    <message>
      <source>That shows more of the stock; the columns can wait.</source>
      <translation>山札の先が見えます。列を動かすのは後でもかまいません。</translation>
    </message>
    <message>
      <source>That shows more of the stock.</source>
      <translation>山札の先が見えます。</translation>
    </message>
    <message>
      <source>That opens a gap after the settled cards of each row.</source>
      <translation>各段の確定したカードの右に空所ができます。</translation>
    </message>
    <message>
      <source>That gives the buried cards another chance.</source>
      <translation>埋もれたカードにもう一度チャンスが生まれます。</translation>
    </message>
    <message>
      <source>That completes a suit.</source>
      <translation>スートが1つ完成します。</translation>
    </message>
    <message>
      <source>That brings out a reserve card.</source>
      <translation>予備札が1枚出てきます。</translation>
    </message>
    <message>
      <source>That brings in a card from the stock.</source>
      <translation>山札からカードが1枚入ります。</translation>
    </message>
    <message>
      <source>That brings in new cards from the stock.</source>
      <translation>山札から新しいカードが補充されます。</translation>
    </message>
    <message>
      <source>That turns up more than one hidden card.</source>
      <translation>裏向きのカードが2枚以上開きます。</translation>
    </message>
    <message>
      <source>That shows the next reserve card.</source>
      <translation>次の予備札が見えます。</translation>
    </message>
    <message>
      <source>That clears the reserve.</source>
      <translation>予備札を使い切れます。</translation>
    </message>
    <message>
      <source>It is safe there: no card needs it.</source>
      <extracomment>On the foundation: no card will need to be built on it.</extracomment>
      <translation>上に重ねたいカードがないので、上げても安全です。</translation>
    </message>
    <message>
      <source>That builds up its suit.</source>
      <translation>そのスートの組札が進みます。</translation>
    </message>
    <message>
      <source>That leaves less to clear.</source>
      <translation>残りのカードが減ります。</translation>
    </message>
    <message>
      <source>That thins out the stock.</source>
      <translation>山札が減ります。</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>セルが1つ空きます。</translation>
    </message>
    <message>
      <source>That empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>{pile}が空きます。</translation>
    </message>
    <message>
      <source>That makes a longer run.</source>
      <extracomment>A run is cards in sequence that can move together.</extracomment>
      <translation>連番が長くなります。</translation>
    </message>
    <message>
      <source>That puts it in sequence.</source>
      <extracomment>The card comes to lie by the one that it follows.</extracomment>
      <translation>これで順番どおりにつながります。</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>下から{card}が出てきます。</translation>
    </message>
    <message>
      <source>That brings one more card into play.</source>
      <translation>使えるカードが1枚増えます。</translation>
    </message>
    <message>
      <source>That completes the {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>これで{pile}が完成します。</translation>
    </message>
    <message>
      <source>That settles it in its row.</source>
      <extracomment>A settled card is in its final place in its row.</extracomment>
      <translation>これで段の中の位置が確定します。</translation>
    </message>
    <message>
      <source>That builds up a series.</source>
      <extracomment>A series is 4, 7, 10, king, or the like.</extracomment>
      <translation>系列が伸びます。</translation>
    </message>
    <message>
      <source>That starts a series.</source>
      <translation>新しい系列が始まります。</translation>
    </message>
    <message>
      <source>That turns up a hidden card, and keeps to one suit.</source>
      <translation>裏向きのカードが開き、スートもそろいます。</translation>
    </message>
    <message>
      <source>That turns up the last hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>{pile}の最後の裏向きのカードが開きます。</translation>
    </message>
    <message>
      <source>That turns up a hidden card.</source>
      <translation>裏向きのカードが開きます。</translation>
    </message>
    <message>
      <source>The {card} can then follow it.</source>
      <extracomment>Onto the same foundation or discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>続けて{card}も出せます。</translation>
    </message>
    <message>
      <source>That uncovers a card that outranks the {card}.</source>
      <extracomment>{card} is on top of another column, and lower than the card that is uncovered.</extracomment>
      <translation>{card}より強いカードが出てきます。</translation>
    </message>
    <message>
      <source>The {card} can then move there, which turns up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>すると{card}をそこへ動かせて、裏向きのカードが開きます。</translation>
    </message>
    <message>
      <source>That gives the {card} a place.</source>
      <extracomment>{card} can be built on the card that has just moved.</extracomment>
      <translation>その上に{card}を置けるようになります。</translation>
    </message>
    <message>
      <source>That makes room for the {card}.</source>
      <extracomment>{card} can be built on the card that has just been uncovered.</extracomment>
      <translation>{card}の置き場所ができます。</translation>
    </message>
    <message>
      <source>That empties {pile} for the {card}.</source>
      <extracomment>{pile} is such as "column 3". {card} is such as "five of clubs".</extracomment>
      <translation>{pile}が空いて、{card}を置けます。</translation>
    </message>
    <message>
      <source>That changes the draws, so that the {card} shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top. {card} is such as "five of clubs".</extracomment>
      <translation>めくる区切りがずれて、{card}が出てきます。</translation>
    </message>
    <message>
      <source>That opens a gap for the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を置ける空所ができます。</translation>
    </message>
    <message>
      <source>That helps to free the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を取り出しやすくなります。</translation>
    </message>
    <message>
      <source>That begins to dig out the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を掘り出す第一歩です。</translation>
    </message>
    <message>
      <source>That begins to dig for a hidden card.</source>
      <translation>裏向きのカードを掘り出す第一歩です。</translation>
    </message>
    <message>
      <source>That frees the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を組札に上げられるようになります。</translation>
    </message>
    <message>
      <source>That frees the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}が使えるようになります。</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} would lose.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}と{other}をペアにすると負けになります。</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}と{other}をペアにする手は劣ります。</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card}は{pile}に置けますが、それでは負けになります。</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card}は{pile}に置けますが、その手は劣ります。</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}は組札に上げられますが、それでは負けになります。</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}は組札に上げられますが、その手は劣ります。</translation>
    </message>
    <message>
      <source>The {card} could be played, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}も出せますが、それでは負けになります。</translation>
    </message>
    <message>
      <source>The {card} could be played, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}も出せますが、その手は劣ります。</translation>
    </message>
    <message>
      <source>The {card} could be played, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}も出せますが、コーチは見送ります。</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it will show again later.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}は組札に上げられますが、あとでまた出てきます。</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it can wait.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}は組札に上げられますが、後でもかまいません。</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}は組札に上げられますが、コーチは見送ります。</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but then the draws would skip the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}は組札に上げられますが、そうすると{other}が出てこなくなります。</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws before you have seen them.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}は組札に上げられますが、そうすると山札を見終える前にめくる区切りがずれます。</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws that follow.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}は組札に上げられますが、そうするとこの先のめくる区切りがずれます。</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>Accuracy</source>
      <translation>正確度</translation>
    </message>
    <message>
      <source>Accuracy (1.1)</source>
      <extracomment>A column: the accuracy as version 1.1 measured it. Keep it short.</extracomment>
      <translation>正確度 (1.1)</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>破損</translation>
    </message>
  </context>
  <context>
    <name>ImportDialog</name>
    <message>
      <source>Wins admitted: {count}.</source>
      <translation>勝利記録を{count}件登録しました。</translation>
    </message>
    <message>
      <source>They cannot be saved, and last only until the Hall is closed.</source>
      <extracomment>"They" are the wins that were admitted, however many.</extracomment>
      <translation>保存できないため、殿堂を閉じると消えます。</translation>
    </message>
    <message>
      <source>Refused: {reason}.</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>却下: {reason}。</translation>
    </message>
    <message>
      <source>Replaying the wins of {name}...</source>
      <extracomment>{name} is a player's name.</extracomment>
      <translation>{name}さんの勝利記録を検証中...</translation>
    </message>
    <message>
      <source>Refused win {number}: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>{number}件目を却下: {reason}</translation>
    </message>
    <message>
      <source>Admitted {game} #{deal}</source>
      <extracomment>{game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>{game} #{deal} を登録</translation>
    </message>
    <message>
      <source>{name}: {admitted} admitted, {known} already here, {refused} refused</source>
      <extracomment>Numbers of wins. If your grammar depends on them, write "admitted: 3". {name} is a player's name.</extracomment>
      <translation>{name}: 登録{admitted}件、登録済み{known}件、却下{refused}件</translation>
    </message>
    <message numerus="yes">
      <source>...and %n more</source>
      <extracomment>More wins than are listed.</extracomment>
      <translation>
        <numerusform>...ほか%n件</numerusform>
      </translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>成績表の取り込み</translation>
    </message>
    <message>
      <source>Wins replayed</source>
      <translation>検証した勝利記録</translation>
    </message>
    <message>
      <source>What was admitted and refused</source>
      <translation>登録と却下の内訳</translation>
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
      <translation>Esc 取消</translation>
    </message>
    <message>
      <source>F2 New deal</source>
      <translation>F2 新しい配札</translation>
    </message>
    <message>
      <source>F5 New game</source>
      <translation>F5 新しいゲーム</translation>
    </message>
    <message>
      <source>F8 Review</source>
      <translation>F8 振り返り</translation>
    </message>
    <message>
      <source>F1 Help</source>
      <translation>F1 ヘルプ</translation>
    </message>
    <message>
      <source>Arrows Move</source>
      <translation>矢印 移動</translation>
    </message>
    <message>
      <source>Space Put down</source>
      <translation>Space 置く</translation>
    </message>
    <message>
      <source>Backspace Erase</source>
      <translation>Backspace 消去</translation>
    </message>
    <message>
      <source>{keys} Suit</source>
      <extracomment>{keys} is keys to press.</extracomment>
      <translation>{keys} スート</translation>
    </message>
    <message>
      <source>Enter Confirm</source>
      <extracomment>"or another digit" follows this.</extracomment>
      <translation>Enter 確定</translation>
    </message>
    <message>
      <source>or another digit</source>
      <translation>または次の数字</translation>
    </message>
    <message>
      <source>{keys} To</source>
      <extracomment>{keys} are the keys that a typed move can go to, such as "1-7 F".</extracomment>
      <translation>{keys} 移動先</translation>
    </message>
    <message>
      <source>{keys} From</source>
      <extracomment>{keys} are the keys that a typed move can start from, such as "1-7 S".</extracomment>
      <translation>{keys} 移動元</translation>
    </message>
    <message>
      <source>U Undo</source>
      <translation>U 戻す</translation>
    </message>
    <message>
      <source>P Peek</source>
      <translation>P のぞく</translation>
    </message>
    <message>
      <source>A Finish</source>
      <translation>A 仕上げ</translation>
    </message>
    <message>
      <source>H Hint</source>
      <translation>H ヒント</translation>
    </message>
    <message>
      <source>Esc End</source>
      <translation>Esc 終了</translation>
    </message>
    <message>
      <source>L List moves</source>
      <translation>L 手の一覧</translation>
    </message>
    <message>
      <source>D Deal a row</source>
      <translation>D 段を配る</translation>
    </message>
    <message>
      <source>D Redeal</source>
      <translation>D 配り直す</translation>
    </message>
    <message>
      <source>D Draw</source>
      <translation>D めくる</translation>
    </message>
  </context>
  <context>
    <name>KeysPicture</name>
    <message>
      <source>Move from: 3   Move to: F</source>
      <extracomment>In a picture of a typed move, with room for 30 letters. 3 and F are keys, and stay.</extracomment>
      <translation>移動元: 3   移動先: F</translation>
    </message>
  </context>
  <context>
    <name>Labels</name>
    <message>
      <source>{game} #{deal}</source>
      <extracomment>The title of a deal, such as "Klondike #24". Use your language's sign for "number". {game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>{game} #{deal}</translation>
    </message>
    <message>
      <source>{game} (given cards)</source>
      <extracomment>The title of a game that was given card by card, and so has no deal number. {game} is such as "Klondike".</extracomment>
      <translation>{game}（指定の配置）</translation>
    </message>
  </context>
  <context>
    <name>Lamp</name>
    <message>
      <source>Winnable: thinking</source>
      <translation>勝ち筋: 思考中</translation>
    </message>
    <message>
      <source>Winnable: yes</source>
      <translation>勝ち筋: あり</translation>
    </message>
    <message>
      <source>Winnable: no</source>
      <translation>勝ち筋: なし</translation>
    </message>
    <message>
      <source>Winnable: don't know</source>
      <translation>勝ち筋: 不明</translation>
    </message>
    <message>
      <source>Winnable: error</source>
      <translation>勝ち筋: エラー</translation>
    </message>
  </context>
  <context>
    <name>LanguageMenu</name>
    <message>
      <source>&amp;System</source>
      <extracomment>The language that the system is set to.</extracomment>
      <translation>システム(&amp;S)</translation>
    </message>
    <message>
      <source>Follow the language of your system</source>
      <translation>システムの言語に合わせます</translation>
    </message>
    <message>
      <source>Show SolonQt in this language</source>
      <translation>SolonQtをこの言語で表示します</translation>
    </message>
  </context>
  <context>
    <name>Launch</name>
    <message>
      <source>SolonQt is already running, but it does not answer.</source>
      <translation>SolonQtはすでに起動していますが、応答がありません。</translation>
    </message>
  </context>
  <context>
    <name>Ledger</name>
    <message>
      <source>Every past game that could be read has been kept.</source>
      <translation>読み込めた過去のゲームはすべて残してあります。</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Canfield</name>
    <message>
      <source>Your aim is to put every card on the foundations. The first card dealt was a 7, so in this deal each foundation starts with a 7. Send up the 7 of clubs.</source>
      <translation>すべてのカードを組札に上げるのが目的です。最初に配られたカードが7なので、この配札では組札は7から始まります。クラブの7を上げましょう。</translation>
    </message>
    <message>
      <source>The empty column was filled at once from the reserve. The reserve's top card is in play too: the 8 of hearts follows its 7.</source>
      <translation>空いた列には、すぐに予備札が補充されました。予備札の一番上のカードも使えます。ハートの8を、ハートの7に続けましょう。</translation>
    </message>
    <message>
      <source>Columns go down in alternating colours, and they wrap round. So the red king goes on the black ace.</source>
      <translation>列には赤と黒を交互に、数字が下がるように重ねます。エースの次はキングに戻るので、赤のキングを黒のエースに置きましょう。</translation>
    </message>
    <message>
      <source>Each column that you empty brings out a reserve card. Put the black queen on the red king.</source>
      <translation>列を空けるたびに、予備札が1枚出てきます。黒のクイーンを赤のキングに置きましょう。</translation>
    </message>
    <message>
      <source>And the red jack on the queen.</source>
      <translation>続けて、赤のジャックをクイーンに置きます。</translation>
    </message>
    <message>
      <source>A whole column may move at once. Take the ace, with all that lies on it, to the red 2.</source>
      <translation>列は丸ごと動かせます。エースを、上に重なったカードごと赤の2へ動かしましょう。</translation>
    </message>
    <message>
      <source>A reserve card can also go on a column. Put the black 10 on the red jack.</source>
      <translation>予備札は列にも置けます。黒の10を赤のジャックに置きましょう。</translation>
    </message>
    <message>
      <source>A column's top card may move alone, but not part of a column. Move the 10 to the other red jack.</source>
      <translation>列の一番手前の1枚だけなら動かせますが、列の途中からは動かせません。10をもう一方の赤のジャックへ動かしましょう。</translation>
    </message>
    <message>
      <source>Click the stock to turn three cards onto the waste.</source>
      <translation>山札をクリックして、3枚めくりましょう。</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. The 9 of hearts goes up. After the king, a foundation goes on with the ace.</source>
      <translation>めくり札は一番上のカードだけが使えます。ハートの9を上げましょう。組札では、キングの次にエースが続きます。</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Put the red 4 on the black 5.</source>
      <translation>下のカードが使えるようになりました。赤の4を黒の5に置きましょう。</translation>
    </message>
    <message>
      <source>Those are the rules. When the stock is empty, click its place to go through it again. Work off the reserve first.</source>
      <translation>ルールは以上です。山札がなくなったら、その場所をクリックするともう1周できます。まずは予備札を減らしましょう。</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Klondike</name>
    <message>
      <source>Your aim is to put every card on the four foundations. Each starts with an ace. Drag the ace of hearts there, or double-click it.</source>
      <translation>すべてのカードを4つの組札に上げるのが目的です。組札はエースから始まります。ハートのエースを組札へドラッグするか、ダブルクリックしましょう。</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the other colour. Put the red 6 on the black 7.</source>
      <translation>列では、数字が1つ大きい色違いのカードに重ねられます。赤の6を黒の7に置きましょう。</translation>
    </message>
    <message>
      <source>The hidden card turned up by itself. A foundation goes up in one suit, so the 2 of hearts follows its ace.</source>
      <translation>裏向きのカードが自動で開きました。組札には同じスートを小さい順に重ねます。エースに続けてハートの2を上げましょう。</translation>
    </message>
    <message>
      <source>Face-up cards can move together. Take the black 7, with the 6 on it, to the red 8.</source>
      <translation>表向きのカードはまとめて動かせます。黒の7を、上の6ごと赤の8へ動かしましょう。</translation>
    </message>
    <message>
      <source>Only a king may go in an empty column. Move the king of spades there.</source>
      <translation>空いた列に置けるのはキングだけです。スペードのキングをそこへ動かしましょう。</translation>
    </message>
    <message>
      <source>Build on it in the same way: the red queen goes on the black king.</source>
      <translation>その上にも同じように重ねられます。赤のクイーンを黒のキングに置きましょう。</translation>
    </message>
    <message>
      <source>When the columns offer nothing, click the stock. It turns three cards onto the waste.</source>
      <translation>列に動かせるカードがなければ、山札をクリックしましょう。3枚がめくり札になります。</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. Put the black 5 on the red 6.</source>
      <translation>めくり札は一番上のカードだけが使えます。黒の5を赤の6に置きましょう。</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Send the ace of clubs to its foundation.</source>
      <translation>下のカードが使えるようになりました。クラブのエースを組札に上げましょう。</translation>
    </message>
    <message>
      <source>You may pass cards by. Keep clicking the stock until it is empty.</source>
      <translation>カードは見送ってもかまいません。山札がなくなるまでクリックを続けましょう。</translation>
    </message>
    <message>
      <source>Click its empty place to turn the waste over, and draw again.</source>
      <translation>空になった場所をクリックしてめくり札を山札に戻し、もう一度めくりましょう。</translation>
    </message>
    <message>
      <source>Because you took two cards out, other cards come to the top this time. The 3 of hearts can go up.</source>
      <translation>2枚使ったので、今度は別のカードが一番上に来ます。ハートの3を上げましょう。</translation>
    </message>
    <message>
      <source>Those are all the rules. Turning up hidden cards is what wins.</source>
      <translation>ルールは以上です。裏向きのカードを開いていくことが、勝利への道です。</translation>
    </message>
  </context>
  <context>
    <name>Lessons</name>
    <message>
      <source>Your aim: {goal}</source>
      <extracomment>{goal} is a sentence, such as "Move every card to the foundations."</extracomment>
      <translation>目的: {goal}</translation>
    </message>
    <message>
      <source>Those are all the rules, and this deal can be won.</source>
      <translation>ルールはこれで全部です。この配札は勝てます。</translation>
    </message>
  </context>
  <context>
    <name>Lines</name>
    <message>
      <source>{line}, before its first move</source>
      <extracomment>{line} is "Your Line", "Better Line" or "Tempting Line".</extracomment>
      <translation>{line}、最初の手の前</translation>
    </message>
    <message>
      <source>{line}, {number} of {count}: {move}</source>
      <extracomment>Such as "Better Line, 2 of 3: five of clubs to column 3". {move} is a move.</extracomment>
      <translation>{line}、{count}手中{number}手目: {move}</translation>
    </message>
    <message>
      <source>The whole line</source>
      <extracomment>A heading over all the moves of a line.</extracomment>
      <translation>手順全体</translation>
    </message>
    <message>
      <source>T&amp;empting Line</source>
      <extracomment>The moves that the player passed up, and was right to.</extracomment>
      <translation>誘いの手順(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Better Line</source>
      <extracomment>The moves that should have been played.</extracomment>
      <translation>より良い手順(&amp;B)</translation>
    </message>
  </context>
  <context>
    <name>Lists</name>
    <message>
      <source>{first} {second}</source>
      <extracomment>Joins two whole sentences.</extracomment>
      <translation>{first}{second}</translation>
    </message>
    <message>
      <source>{first}, {rest}</source>
      <extracomment>Joins a list, of cards for instance. To give the list a form, pass it on to both parts.</extracomment>
      <translation>{first}、{rest}</translation>
    </message>
  </context>
  <context>
    <name>LookWatch</name>
    <message>
      <source>Your deck cannot be used, so the usual cards are back. {cause}</source>
      <extracomment>{cause} is a clause.</extracomment>
      <translation>追加したデッキを使えないため、通常のカードに戻しました。{cause}</translation>
    </message>
    <message>
      <source>Your picture cannot be used, so the usual one is back. {cause}</source>
      <extracomment>{cause} is a clause.</extracomment>
      <translation>選んだ画像を使えないため、通常のものに戻しました。{cause}</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>&amp;Game</source>
      <extracomment>A menu.</extracomment>
      <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Other Deals Set Aside</source>
      <translation>ほかの中断した配札(&amp;O)</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>ゲームの切り替え(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Save and Share</source>
      <translation>保存と共有(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <extracomment>A menu, with Undo, Redo and Pause.</extracomment>
      <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <extracomment>The adviser that gives hints and reviews games.</extracomment>
      <translation>コーチ(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Results</source>
      <translation>成績(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Options</source>
      <translation>オプション(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>表示(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Animation</source>
      <translation>アニメーション(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Window Style</source>
      <translation>ウィンドウのスタイル(&amp;W)</translation>
    </message>
    <message>
      <source>Lan&amp;guage</source>
      <extracomment>In a language with no Latin letters, add (Language), for a player who has come here by mistake.</extracomment>
      <translation>言語/Language(&amp;G)</translation>
    </message>
    <message>
      <source>Card Si&amp;ze</source>
      <translation>カードの大きさ(&amp;Z)</translation>
    </message>
    <message>
      <source>Light or &amp;Dark</source>
      <translation>ライト/ダーク(&amp;D)</translation>
    </message>
    <message>
      <source>S&amp;how</source>
      <translation>表示する項目(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>新しい配札(&amp;D)</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>同じオプションで新しくカードを配ります</translation>
    </message>
    <message>
      <source>New</source>
      <extracomment>On the toolbar: a new deal.</extracomment>
      <translation>新規</translation>
    </message>
    <message>
      <source>&amp;New Game...</source>
      <translation>新しいゲーム(&amp;N)...</translation>
    </message>
    <message>
      <source>Choose a game and its options</source>
      <translation>ゲームとオプションを選びます</translation>
    </message>
    <message>
      <source>Games</source>
      <extracomment>On the toolbar: choose a game.</extracomment>
      <translation>ゲーム選択</translation>
    </message>
    <message>
      <source>&amp;Restart This Deal</source>
      <translation>この配札を最初から(&amp;R)</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>同じ配札を最初からプレイします</translation>
    </message>
    <message>
      <source>Select Deal N&amp;umber...</source>
      <translation>配札番号の選択(&amp;U)...</translation>
    </message>
    <message>
      <source>Play the deal that has a given number</source>
      <translation>番号で指定した配札をプレイします</translation>
    </message>
    <message>
      <source>&amp;Monthly Mystery...</source>
      <translation>月替わりミステリー(&amp;M)...</translation>
    </message>
    <message>
      <source>Win this month's deals, one after another, to earn its secret word</source>
      <translation>今月の配札に順に勝って、合言葉を手に入れます</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>直前の手を取り消します</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>元に戻す</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
      <source>Play the undone move again</source>
      <translation>取り消した手をもう一度実行します</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>やり直す</translation>
    </message>
    <message>
      <source>Pee&amp;k	P</source>
      <translation>のぞき見(&amp;K)	P</translation>
    </message>
    <message>
      <source>Look at the next card of the stock (only with Draw 1)</source>
      <translation>山札の次のカードを見ます（1枚めくりのみ）</translation>
    </message>
    <message>
      <source>&amp;Auto-finish	A</source>
      <translation>自動仕上げ(&amp;A)	A</translation>
    </message>
    <message>
      <source>Play out the rest of the game</source>
      <translation>ゲームの残りを最後まで進めます</translation>
    </message>
    <message>
      <source>Auto-finish</source>
      <translation>自動仕上げ</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
      <source>Stop the clock and hide the cards</source>
      <translation>時計を止めて、カードを隠します</translation>
    </message>
    <message>
      <source>&amp;Open Game...</source>
      <translation>ゲームを開く(&amp;O)...</translation>
    </message>
    <message>
      <source>Open a saved game</source>
      <translation>保存したゲームを開きます</translation>
    </message>
    <message>
      <source>&amp;Save Game As...</source>
      <translation>名前を付けて保存(&amp;S)...</translation>
    </message>
    <message>
      <source>Save this game as a file</source>
      <translation>このゲームをファイルに保存します</translation>
    </message>
    <message>
      <source>&amp;Copy Game</source>
      <translation>ゲームをコピー(&amp;C)</translation>
    </message>
    <message>
      <source>Copy this game as text, for a message or a forum</source>
      <translation>メッセージや掲示板に貼れるよう、このゲームをテキストでコピーします</translation>
    </message>
    <message>
      <source>&amp;Paste Game</source>
      <translation>ゲームを貼り付け(&amp;P)</translation>
    </message>
    <message>
      <source>Open the game, or the FreeCell board, that is on the clipboard</source>
      <translation>クリップボードにあるゲームやフリーセルの配置を開きます</translation>
    </message>
    <message>
      <source>&amp;Statistics...</source>
      <translation>統計(&amp;S)...</translation>
    </message>
    <message>
      <source>Show your results and past games</source>
      <translation>成績と過去のゲームを表示します</translation>
    </message>
    <message>
      <source>Report &amp;Card...</source>
      <extracomment>A certificate of the wins, like a school report.</extracomment>
      <translation>成績表(&amp;C)...</translation>
    </message>
    <message>
      <source>Show, print or send your secret words and wins</source>
      <translation>合言葉と勝利記録を表示、印刷、または送付します</translation>
    </message>
    <message>
      <source>&amp;Hall of Fame...</source>
      <translation>殿堂(&amp;H)...</translation>
    </message>
    <message>
      <source>Show the best wins of your family or club</source>
      <translation>家族や仲間のベスト記録を表示します</translation>
    </message>
    <message>
      <source>E&amp;xit</source>
      <translation>終了(&amp;X)</translation>
    </message>
    <message>
      <source>Leave SolonQt; the game is kept</source>
      <translation>SolonQtを終了します。ゲームは保存されます</translation>
    </message>
    <message>
      <source>&amp;Hint	H</source>
      <translation>ヒント(&amp;H)	H</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees every card</source>
      <translation>すべてのカードが見えるコーチが、良い手とその理由を示します</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>ヒント</translation>
    </message>
    <message>
      <source>&amp;Fair Hints</source>
      <extracomment>Fair: given without looking at any hidden card.</extracomment>
      <translation>フェアヒント(&amp;F)</translation>
    </message>
    <message>
      <source>Take hints from the fair coach, who sees only the cards that you have seen</source>
      <translation>あなたが見たカードだけを知るフェアコーチからヒントをもらいます</translation>
    </message>
    <message>
      <source>Coach &amp;Pane</source>
      <extracomment>A panel beside the table.</extracomment>
      <translation>コーチパネル(&amp;P)</translation>
    </message>
    <message>
      <source>Show your chances and the best moves beside the table, from the fair coach; it counts as an aid</source>
      <translation>フェアコーチによる勝率と候補手をテーブルの横に表示します。補助として記録されます</translation>
    </message>
    <message>
      <source>&amp;Can I Still Win?</source>
      <translation>まだ勝てる？(&amp;C)</translation>
    </message>
    <message>
      <source>Ask the coach who sees every card whether this position can be won</source>
      <translation>この局面から勝てるかどうか、すべてのカードが見えるコーチに尋ねます</translation>
    </message>
    <message>
      <source>Re&amp;wind to Winnable</source>
      <translation>勝てる局面まで巻き戻す(&amp;W)</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>勝ち筋があった最後の局面に戻ります</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>振り返り(&amp;R)...</translation>
    </message>
    <message>
      <source>Go through this game: your chances, your mistakes, and what was only luck</source>
      <translation>このゲームの勝率の動き、ミス、運不運を振り返ります</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>振り返り</translation>
    </message>
    <message>
      <source>&amp;Show Me the Win</source>
      <translation>お手本を見る(&amp;S)</translation>
    </message>
    <message>
      <source>Let the coach play the game out; it is then not your win</source>
      <translation>コーチに最後までプレイさせます。あなたの勝ちにはなりません</translation>
    </message>
    <message>
      <source>Winnable &amp;Lamp</source>
      <extracomment>A light in the status bar.</extracomment>
      <translation>勝ち筋ランプ(&amp;L)</translation>
    </message>
    <message>
      <source>Show in the status bar whether the game can still be won</source>
      <translation>まだ勝てるかどうかをステータスバーに表示します</translation>
    </message>
    <message>
      <source>One-&amp;click Play</source>
      <translation>ワンクリック操作(&amp;C)</translation>
    </message>
    <message>
      <source>One click plays a card: to a foundation if it can go there, or else to its best place</source>
      <translation>クリック1回で、カードを組札へ、上げられなければ最適な場所へ動かします</translation>
    </message>
    <message>
      <source>All &amp;Options...</source>
      <translation>すべてのオプション(&amp;O)...</translation>
    </message>
    <message>
      <source>Show every option in one window</source>
      <translation>すべてのオプションを1つのウィンドウに表示します</translation>
    </message>
    <message>
      <source>&amp;Cards and Table...</source>
      <translation>カードとテーブル(&amp;C)...</translation>
    </message>
    <message>
      <source>Choose the card faces, the card back, the table and the volume</source>
      <translation>カードの表面と裏面、テーブル、音量を選びます</translation>
    </message>
    <message>
      <source>&amp;Left-handed Layout</source>
      <translation>左利き用の配置(&amp;L)</translation>
    </message>
    <message>
      <source>Mirror the table, with the stock on the other side</source>
      <translation>テーブルの左右を反転し、山札を反対側に置きます</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>サウンド(&amp;S)</translation>
    </message>
    <message>
      <source>Play quiet sounds</source>
      <translation>控えめな効果音を鳴らします</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
      <source>Fill the screen with the table</source>
      <translation>テーブルを画面いっぱいに表示します</translation>
    </message>
    <message>
      <source>&amp;Off</source>
      <extracomment>Of the animation.</extracomment>
      <translation>オフ(&amp;O)</translation>
    </message>
    <message>
      <source>Cards move at once</source>
      <translation>カードが瞬時に動きます</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>速い(&amp;F)</translation>
    </message>
    <message>
      <source>Cards move quickly</source>
      <translation>カードが速く動きます</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>普通(&amp;N)</translation>
    </message>
    <message>
      <source>Cards move at the usual speed</source>
      <translation>カードが普通の速さで動きます</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>遅い(&amp;S)</translation>
    </message>
    <message>
      <source>Cards move slowly</source>
      <translation>カードがゆっくり動きます</translation>
    </message>
    <message>
      <source>&amp;Classic</source>
      <translation>クラシック(&amp;C)</translation>
    </message>
    <message>
      <source>Grey, bevelled menus and dialogs</source>
      <translation>灰色で立体的なメニューとダイアログです</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <extracomment>Of the window style.</extracomment>
      <translation>システム(&amp;S)</translation>
    </message>
    <message>
      <source>Menus and dialogs like those of your other programs</source>
      <translation>ほかのアプリと同じ見た目のメニューとダイアログです</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
      <source>Show the rules of this game</source>
      <translation>このゲームのルールを表示します</translation>
    </message>
    <message>
      <source>&amp;Contents</source>
      <translation>目次(&amp;C)</translation>
    </message>
    <message>
      <source>Open the manual at its first page</source>
      <translation>ヘルプの最初のページを開きます</translation>
    </message>
    <message>
      <source>&amp;Keyboard</source>
      <translation>キーボード(&amp;K)</translation>
    </message>
    <message>
      <source>Show how to play with the keyboard</source>
      <translation>キーボードでの遊び方を表示します</translation>
    </message>
    <message>
      <source>&amp;About SolonQt...</source>
      <translation>SolonQtについて(&amp;A)...</translation>
    </message>
    <message>
      <source>Show the version and the licences</source>
      <translation>バージョンとライセンスを表示します</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>元の配札に戻る(&amp;B)</translation>
    </message>
    <message>
      <source>Return to the unfinished game that is waiting for you</source>
      <translation>中断しているゲームに戻ります</translation>
    </message>
    <message>
      <source>Send &amp;Cards Up</source>
      <translation>組札に上げる(&amp;C)</translation>
    </message>
    <message>
      <source>Send Up</source>
      <extracomment>On the toolbar: play cards to the foundations.</extracomment>
      <translation>組札へ</translation>
    </message>
    <message>
      <source>Play every card that can go to a foundation now</source>
      <translation>今上げられるカードをすべて組札に上げます</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>このゲームを終了(&amp;E)</translation>
    </message>
    <message>
      <source>Stop playing this deal, and see how far you got</source>
      <translation>この配札のプレイをやめて、どこまで進んだかを表示します</translation>
    </message>
    <message>
      <source>&amp;Finish Won Games Automatically</source>
      <translation>勝ちが決まったら自動で仕上げる(&amp;F)</translation>
    </message>
    <message>
      <source>Once a game is sure to be won, the last cards play themselves</source>
      <translation>勝ちが確実になったら、残りのカードが自動で動きます</translation>
    </message>
    <message>
      <source>&amp;Reset Vegas Total...</source>
      <translation>ベガス累計をリセット(&amp;R)...</translation>
    </message>
    <message>
      <source>Start the running Vegas total again from zero</source>
      <translation>ベガス方式の累計をゼロに戻します</translation>
    </message>
    <message>
      <source>&amp;Toolbar</source>
      <translation>ツールバー(&amp;T)</translation>
    </message>
    <message>
      <source>Show the buttons above the table</source>
      <translation>テーブルの上部にボタンを表示します</translation>
    </message>
    <message>
      <source>Typing &amp;Prompts</source>
      <translation>キー入力ガイド(&amp;P)</translation>
    </message>
    <message>
      <source>Show the move being typed, and the keys that work now</source>
      <translation>入力中の手と、今使えるキーを表示します</translation>
    </message>
    <message>
      <source>Pile &amp;Numbers</source>
      <translation>置き場の番号(&amp;N)</translation>
    </message>
    <message>
      <source>Show the numbers and letters to type for each pile</source>
      <translation>それぞれの置き場を指定する数字や文字を表示します</translation>
    </message>
    <message>
      <source>&amp;Today...</source>
      <translation>今日のチャレンジ(&amp;T)...</translation>
    </message>
    <message>
      <source>Today's deals, puzzle and goals, and your streak</source>
      <translation>今日の配札、問題、目標と、連続日数を表示します</translation>
    </message>
    <message>
      <source>Today</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>今日</translation>
    </message>
    <message>
      <source>Tr&amp;aining...</source>
      <translation>トレーニング(&amp;A)...</translation>
    </message>
    <message>
      <source>Solve puzzles that suit your strength, and your own past mistakes</source>
      <translation>実力に合った問題や、自分の過去のミスを解きます</translation>
    </message>
    <message>
      <source>&amp;Tutor</source>
      <translation>チューター(&amp;T)</translation>
    </message>
    <message>
      <source>Stop at a mistake, say why, and offer to take it back; it counts as an aid</source>
      <translation>悪手のときに止めて理由を説明し、戻すかどうか尋ねます。補助として記録されます</translation>
    </message>
    <message>
      <source>Show the &amp;Seen Stock</source>
      <translation>山札メモを表示(&amp;S)</translation>
    </message>
    <message>
      <source>Show the stock cards that you have seen, in order; it counts as an aid</source>
      <translation>すでに見た山札のカードを順に表示します。補助として記録されます</translation>
    </message>
    <message>
      <source>&amp;Awards...</source>
      <translation>実績(&amp;A)...</translation>
    </message>
    <message>
      <source>Show the awards that you have earned, and those still to earn</source>
      <translation>獲得した実績と、未獲得の実績を表示します</translation>
    </message>
    <message>
      <source>&amp;Larger	+</source>
      <extracomment>Of the cards.</extracomment>
      <translation>大きく(&amp;L)	+</translation>
    </message>
    <message>
      <source>Make the cards larger, as far as they fit; Ctrl and the mouse wheel do it too</source>
      <translation>収まる範囲でカードを大きくします。Ctrl+マウスホイールでもできます</translation>
    </message>
    <message>
      <source>&amp;Smaller	-</source>
      <extracomment>Of the cards.</extracomment>
      <translation>小さく(&amp;S)	-</translation>
    </message>
    <message>
      <source>Make the cards smaller; Ctrl and the mouse wheel do it too</source>
      <translation>カードを小さくします。Ctrl+マウスホイールでもできます</translation>
    </message>
    <message>
      <source>&amp;Normal Size</source>
      <translation>標準の大きさ(&amp;N)</translation>
    </message>
    <message>
      <source>Give the cards their usual size</source>
      <translation>カードを通常の大きさに戻します</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>ライト(&amp;L)</translation>
    </message>
    <message>
      <source>Dark text in light windows</source>
      <translation>明るいウィンドウに暗い文字で表示します</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
      <source>Light text in dark windows</source>
      <translation>暗いウィンドウに明るい文字で表示します</translation>
    </message>
    <message>
      <source>As the &amp;System</source>
      <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
      <source>Light or dark, as your other programs are</source>
      <translation>ほかのアプリに合わせて、ライトかダークにします</translation>
    </message>
    <message>
      <source>&amp;Mouse or Keys...</source>
      <translation>マウスかキーか(&amp;M)...</translation>
    </message>
    <message>
      <source>Set several options at once, for playing as in Windows or as in 1992</source>
      <translation>Windows風か1992年風に、複数のオプションをまとめて設定します</translation>
    </message>
    <message>
      <source>Ask Before &amp;Giving Up</source>
      <translation>あきらめる前に確認(&amp;G)</translation>
    </message>
    <message>
      <source>Ask before a new deal or End Game makes this game a loss</source>
      <translation>新しい配札やゲーム終了で負けになる前に確認します</translation>
    </message>
  </context>
  <context>
    <name>Medals</name>
    <message>
      <source>The month's bronze medal is yours!</source>
      <translation>この月の銅メダルを獲得！</translation>
    </message>
    <message>
      <source>The month's silver medal is yours!</source>
      <translation>この月の銀メダルを獲得！</translation>
    </message>
    <message>
      <source>The month's gold medal is yours!</source>
      <translation>この月の金メダルを獲得！</translation>
    </message>
    <message>
      <source>Bronze for {month}</source>
      <extracomment>{month} is such as "March 2027".</extracomment>
      <translation>{month}の銅メダル</translation>
    </message>
    <message>
      <source>Silver for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}の銀メダル</translation>
    </message>
    <message>
      <source>Gold for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}の金メダル</translation>
    </message>
    <message>
      <source>Every day of the month: a trophy is yours!</source>
      <translation>この月の全日を制覇し、トロフィーを獲得！</translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for bronze.</source>
      <extracomment>Follows "3 days won."</extracomment>
      <translation>
        <numerusform>あと%n日勝てば銅メダルです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for silver.</source>
      <translation>
        <numerusform>あと%n日勝てば銀メダルです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for gold.</source>
      <translation>
        <numerusform>あと%n日勝てば金メダルです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for a trophy.</source>
      <translation>
        <numerusform>あと%n日勝てばトロフィーです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) won.</source>
      <translation>
        <numerusform>%n日勝ちました。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>&amp;Do not ask again</source>
      <translation>今後は確認しない(&amp;D)</translation>
    </message>
    <message>
      <source>The file {file} cannot be saved ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>ファイル {file} を保存できません（{reason}）。</translation>
    </message>
  </context>
  <context>
    <name>MouseOrKeysDialog</name>
    <message>
      <source>As in Windows, with the mouse</source>
      <translation>Windows風にマウスで</translation>
    </message>
    <message>
      <source>One click plays a card. Won games finish themselves, and sound is on.</source>
      <translation>クリック1回でカードが動きます。勝ちが決まれば自動で仕上がり、音も鳴ります。</translation>
    </message>
    <message>
      <source>As in 1992, with the keys</source>
      <translation>1992年風にキーで</translation>
    </message>
    <message>
      <source>Type your moves on a quiet table, with numbered piles and prompts.</source>
      <translation>番号と入力ガイドの付いた静かなテーブルで、手をキー入力します。</translation>
    </message>
    <message>
      <source>Mouse or Keys</source>
      <translation>マウスかキーか</translation>
    </message>
    <message>
      <source>How do you like to play?</source>
      <translation>どちらで遊びますか？</translation>
    </message>
    <message>
      <source>Click one, or press M or K. Mouse and keys both work either way, and the menus can change it all.</source>
      <extracomment>M and K are keys, and stay: mouse and keys.</extracomment>
      <translation>クリックするか、MかKを押します。どちらでもマウスとキーが使え、あとでメニューから変更できます。</translation>
    </message>
  </context>
  <context>
    <name>MoveList</name>
    <message>
      <source>The deal</source>
      <extracomment>The cards as they were dealt, before the first move.</extracomment>
      <translation>開始局面</translation>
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
      <translation>{pile}に{card}が出ました</translation>
    </message>
    <message>
      <source>draw from the stock</source>
      <extracomment>Moves as a list of moves names them. They are not orders.</extracomment>
      <translation>山札をめくる</translation>
    </message>
    <message>
      <source>turn the waste over</source>
      <translation>めくり札を山札に戻す</translation>
    </message>
    <message>
      <source>redeal</source>
      <extracomment>A move: the cards are gathered and dealt again.</extracomment>
      <translation>配り直す</translation>
    </message>
    <message>
      <source>deal a new row</source>
      <translation>新しい段を配る</translation>
    </message>
    <message>
      <source>{card} with {other}</source>
      <extracomment>A move: the two cards leave as a pair. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}と{other}</translation>
    </message>
    <message>
      <source>{card} to the foundation</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を組札へ</translation>
    </message>
    <message>
      <source>{card} to the discard pile</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を捨て札へ</translation>
    </message>
    <message>
      <source>{card} to {pile}</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card}を{pile}へ</translation>
    </message>
    <message>
      <source>{card} from {source} to {pile}</source>
      <extracomment>A move: "seven of spades from column 1 to column 6". {card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>{card}を{source}から{pile}へ</translation>
    </message>
    <message>
      <source>drew {cards}</source>
      <extracomment>Spoken after a draw. {cards} is a list of cards.</extracomment>
      <translation>{cards}をめくりました</translation>
    </message>
    <message>
      <source>a suit of {suit} is finished</source>
      <extracomment>Spoken in Spider, when a run from king to ace leaves the table. {suit} is such as "hearts".</extracomment>
      <translation>{suit}が完成しました</translation>
    </message>
  </context>
  <context>
    <name>MysteryDialog</name>
    <message>
      <source>{month}, Extra Mystery</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month} 番外ミステリー</translation>
    </message>
    <message>
      <source>{month} (solved)</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}（解決済み）</translation>
    </message>
    <message>
      <source>&amp;Open the Envelope</source>
      <translation>封筒を開ける(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
      <source>Deal {number}, won</source>
      <extracomment>{number} counts the deals of the mystery, from 1.</extracomment>
      <translation>第{number}戦（勝利）</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>第{number}戦</translation>
    </message>
    <message>
      <source>Solved! The month's secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>解決！この月の合言葉は「{word}」です。</translation>
    </message>
    <message numerus="yes">
      <source>Every deal can be won, and each is harder than the last. Win all %n to earn the month's secret word.</source>
      <translation>
        <numerusform>どの配札も必ず勝てますが、進むほど難しくなります。全%n戦に勝つと、この月の合言葉がもらえます。</numerusform>
      </translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>月替わりミステリー</translation>
    </message>
    <message>
      <source>&amp;Month:</source>
      <translation>月(&amp;M):</translation>
    </message>
    <message>
      <source>Sealed envelope</source>
      <translation>封をした封筒</translation>
    </message>
    <message>
      <source>This month's game is sealed inside. Win its run of deals to earn the month's secret word.</source>
      <translation>今月のゲームは封筒の中です。一連の配札に勝つと、この月の合言葉がもらえます。</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>配札</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
  </context>
  <context>
    <name>Narrator</name>
    <message>
      <source>Type a move, or use the arrows and Space. W reads the whole table, L lists the legal moves, and F1 opens the help.</source>
      <translation>手を入力するか、矢印キーとスペースキーで操作します。Wでテーブル全体を読み上げ、Lで可能な手を一覧し、F1でヘルプを開きます。</translation>
    </message>
    <message>
      <source>Undone: {move}.</source>
      <extracomment>{move} is such as "five of clubs to column 3".</extracomment>
      <translation>元に戻しました: {move}。</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>ゲームを続けます。</translation>
    </message>
    <message>
      <source>Picked up the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を持ちました。</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <extracomment>Of a half-typed move, or of cards that were picked up and put back.</extracomment>
      <translation>取り消しました。</translation>
    </message>
    <message numerus="yes">
      <source>And %n more move(s).</source>
      <translation>
        <numerusform>ほかに%n手あります。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>NewGameDialog</name>
    <message>
      <source>Games</source>
      <translation>ゲーム</translation>
    </message>
    <message>
      <source>The Best Known</source>
      <extracomment>A heading over Klondike, Spider, FreeCell and a few more.</extracomment>
      <translation>定番のゲーム</translation>
    </message>
    <message>
      <source>Your Games</source>
      <extracomment>A heading over Klondike, Canfield, and the player's favourite and recent games.</extracomment>
      <translation>あなたのゲーム</translation>
    </message>
    <message>
      <source>No game has that name.</source>
      <translation>その名前のゲームはありません。</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <extracomment>Games won, of those played. It has room for about 18 letters.</extracomment>
      <translation>{played}戦{won}勝</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>未プレイ</translation>
    </message>
    <message>
      <source>{deal} is waiting at move {number}.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>{deal} を{number}手目で中断しています。</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>新しいゲーム</translation>
    </message>
    <message>
      <source>Which game shall we deal?</source>
      <translation>どのゲームで遊びますか？</translation>
    </message>
    <message>
      <source>Find a game</source>
      <translation>ゲームを検索</translation>
    </message>
    <message>
      <source>Type a game's name to find it</source>
      <translation>ゲーム名を入力して検索</translation>
    </message>
    <message>
      <source>Favourite &amp;game</source>
      <extracomment>A check box: this game is one of the player's favourites.</extracomment>
      <translation>お気に入り(&amp;G)</translation>
    </message>
    <message>
      <source>K&amp;ind of deal:</source>
      <translation>配札の種類(&amp;I):</translation>
    </message>
    <message>
      <source>C&amp;ontinue</source>
      <translation>続きから(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Deal</source>
      <extracomment>A button: deal the cards.</extracomment>
      <translation>配る(&amp;D)</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
  </context>
  <context>
    <name>OptionControls</name>
    <message>
      <source>Other Options</source>
      <extracomment>A heading over those of a game's options that are only on or off.</extracomment>
      <translation>その他のオプション</translation>
    </message>
  </context>
  <context>
    <name>Options</name>
    <message>
      <source>&amp;Draw</source>
      <extracomment>A heading: how many cards are drawn at a time.</extracomment>
      <translation>めくる枚数(&amp;D)</translation>
    </message>
    <message>
      <source>Draw &amp;1</source>
      <translation>&amp;1枚めくり</translation>
    </message>
    <message>
      <source>Turn one card at a time from the stock</source>
      <translation>山札を1枚ずつめくります</translation>
    </message>
    <message>
      <source>Draw &amp;3</source>
      <translation>&amp;3枚めくり</translation>
    </message>
    <message>
      <source>Turn three cards at a time from the stock</source>
      <translation>山札を3枚ずつめくります</translation>
    </message>
    <message>
      <source>&amp;Scoring</source>
      <translation>スコア方式(&amp;S)</translation>
    </message>
    <message>
      <source>St&amp;andard</source>
      <translation>標準(&amp;A)</translation>
    </message>
    <message>
      <source>Score points for each useful move</source>
      <translation>有効な手ごとに得点が入ります</translation>
    </message>
    <message>
      <source>&amp;Vegas (Dollars)</source>
      <translation>ベガス(&amp;V)</translation>
    </message>
    <message>
      <source>Pay $52 a deal and win $5 for each foundation card</source>
      <translation>配るたびに$52を払い、組札に上げたカード1枚につき$5を受け取ります</translation>
    </message>
    <message>
      <source>&amp;None</source>
      <extracomment>No scoring.</extracomment>
      <translation>なし(&amp;N)</translation>
    </message>
    <message>
      <source>Keep no score</source>
      <translation>スコアを付けません</translation>
    </message>
    <message>
      <source>Vegas scoring</source>
      <translation>ベガス方式</translation>
    </message>
    <message>
      <source>No scoring</source>
      <translation>スコアなし</translation>
    </message>
    <message>
      <source>&amp;Unlimited</source>
      <extracomment>Passes through the stock.</extracomment>
      <translation>無制限(&amp;U)</translation>
    </message>
    <message>
      <source>Go through the stock as often as you like</source>
      <translation>山札を何周でもめくれます</translation>
    </message>
    <message>
      <source>&amp;Passes Through the Stock</source>
      <translation>山札の周回数(&amp;P)</translation>
    </message>
    <message>
      <source>One pass</source>
      <translation>1周まで</translation>
    </message>
    <message>
      <source>Three passes</source>
      <translation>3周まで</translation>
    </message>
    <message>
      <source>&amp;Limited to 3</source>
      <translation>3周まで(&amp;L)</translation>
    </message>
    <message>
      <source>Three passes through the stock, as in the casino</source>
      <translation>カジノと同じく、山札は3周までです</translation>
    </message>
    <message>
      <source>Let Part of a &amp;Run Move</source>
      <translation>連番の途中からも動かせる(&amp;R)</translation>
    </message>
    <message>
      <source>Let any part of a column move to another</source>
      <translation>列のどの位置からでも、別の列へ動かせるようにします</translation>
    </message>
    <message>
      <source>Part of a run may move</source>
      <translation>連番の途中から移動可</translation>
    </message>
    <message>
      <source>King and Ace Are &amp;Neighbours</source>
      <translation>キングとエースをつなげる(&amp;N)</translation>
    </message>
    <message>
      <source>Let kings and aces be played on each other</source>
      <translation>キングとエースを互いの上に出せるようにします</translation>
    </message>
    <message>
      <source>King and ace are neighbours</source>
      <translation>キングとエースがつながる</translation>
    </message>
    <message>
      <source>&amp;Limited to 3 (1 with Draw 1)</source>
      <translation>3周（1枚時は1周）(&amp;L)</translation>
    </message>
    <message>
      <source>One pass with draw 1, three passes with draw 3</source>
      <translation>1枚めくりでは1周、3枚めくりでは3周までです</translation>
    </message>
    <message>
      <source>Let Foundation Cards Come &amp;Back</source>
      <translation>組札からカードを戻せる(&amp;B)</translation>
    </message>
    <message>
      <source>Let a foundation card come back to a column</source>
      <translation>組札のカードを列に戻せるようにします</translation>
    </message>
    <message>
      <source>Foundation cards come back</source>
      <translation>組札から戻せる</translation>
    </message>
    <message>
      <source>&amp;Suits</source>
      <translation>スートの数(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;1 Suit</source>
      <translation>&amp;1スート</translation>
    </message>
    <message>
      <source>Spades only: the easy game</source>
      <translation>スペードのみ。やさしいゲームです</translation>
    </message>
    <message>
      <source>&amp;2 Suits</source>
      <translation>&amp;2スート</translation>
    </message>
    <message>
      <source>Spades and hearts: a fair fight</source>
      <translation>スペードとハート。ほどよい手ごたえです</translation>
    </message>
    <message>
      <source>&amp;4 Suits</source>
      <translation>&amp;4スート</translation>
    </message>
    <message>
      <source>All four suits: the hard game</source>
      <translation>4つのスートすべて。難しいゲームです</translation>
    </message>
    <message>
      <source>Usual rules</source>
      <translation>標準ルール</translation>
    </message>
    <message>
      <source>&amp;Timed Game</source>
      <translation>時間をスコアに反映(&amp;T)</translation>
    </message>
    <message>
      <source>Time lowers the score, and a quick win earns a bonus</source>
      <translation>時間がたつと減点され、早く勝つとボーナスが入ります</translation>
    </message>
    <message>
      <source>Cu&amp;mulative Vegas Score</source>
      <translation>ベガスのスコアを累計(&amp;M)</translation>
    </message>
    <message>
      <source>Carry the Vegas total from game to game</source>
      <translation>ベガス方式の累計を次のゲームに持ち越します</translation>
    </message>
    <message>
      <source>Deal only games that have been proved winnable</source>
      <translation>勝てると証明された配札だけを配ります</translation>
    </message>
    <message>
      <source>&amp;Any Deal</source>
      <translation>すべての配札(&amp;A)</translation>
    </message>
    <message>
      <source>Shuffle and deal, whether or not the game can be won</source>
      <translation>勝てるかどうかに関係なく、シャッフルして配ります</translation>
    </message>
    <message>
      <source>Winnable: &amp;Easy</source>
      <translation>勝てる配札: 初級(&amp;E)</translation>
    </message>
    <message>
      <source>Winnable: &amp;Medium</source>
      <translation>勝てる配札: 中級(&amp;M)</translation>
    </message>
    <message>
      <source>Winnable: &amp;Hard</source>
      <translation>勝てる配札: 上級(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Winnable Deals Only</source>
      <translation>勝てる配札のみ(&amp;W)</translation>
    </message>
    <message>
      <source>O&amp;ff</source>
      <extracomment>Of auto-place.</extracomment>
      <translation>オフ(&amp;F)</translation>
    </message>
    <message>
      <source>Cards go to the foundations only when you send them</source>
      <translation>自分で動かしたときだけ、カードが組札に上がります</translation>
    </message>
    <message>
      <source>Saf&amp;e Cards</source>
      <translation>安全な札(&amp;E)</translation>
    </message>
    <message>
      <source>Cards go up by themselves when that cannot lose the game</source>
      <translation>負ける原因にならないカードは、自動で組札に上がります</translation>
    </message>
    <message>
      <source>All &amp;Cards</source>
      <translation>すべて(&amp;C)</translation>
    </message>
    <message>
      <source>Every card goes up as soon as it can</source>
      <translation>上げられるカードは、すべてすぐに組札に上がります</translation>
    </message>
    <message>
      <source>&amp;Auto-place</source>
      <extracomment>A heading: which cards go to the foundations by themselves.</extracomment>
      <translation>組札へ自動移動(&amp;A)</translation>
    </message>
  </context>
  <context>
    <name>OptionsDialog</name>
    <message>
      <source>Play</source>
      <extracomment>A tab of All Options: how cards are played.</extracomment>
      <translation>プレイ</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>コーチ</translation>
    </message>
    <message>
      <source>View</source>
      <extracomment>A tab of All Options, with what the View menu has.</extracomment>
      <translation>表示</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>テーブル</translation>
    </message>
    <message>
      <source>Look and Sound</source>
      <translation>外観とサウンド</translation>
    </message>
    <message>
      <source>All Options</source>
      <translation>すべてのオプション</translation>
    </message>
  </context>
  <context>
    <name>OptionsMenu</name>
    <message>
      <source>Reset the Vegas total of {total}? The deal in play stays in it.</source>
      <extracomment>{total} is a sum of money, such as -$52.</extracomment>
      <translation>ベガス累計（{total}）をリセットしますか？プレイ中の配札の分は残ります。</translation>
    </message>
    <message>
      <source>Reset Total</source>
      <translation>累計をリセット</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
  </context>
  <context>
    <name>Other words</name>
    <message>
      <source>autocomplete, auto solve, auto win, finish automatically</source>
      <extracomment>Not shown. What players may type into the help's search to find one subject, apart by commas. Give the words of your language, as many as you like; so too in those below.</extracomment>
      <translation>オートコンプリート、自動完了、自動クリア</translation>
    </message>
    <message>
      <source>autoplay, auto move, auto collect</source>
      <translation>オートプレイ、自動移動、自動回収</translation>
    </message>
    <message>
      <source>new game, restart, random deal</source>
      <translation>新しいゲーム、リスタート、最初から、ランダム</translation>
    </message>
    <message>
      <source>resign, surrender, forfeit, quit, do not ask again, confirmation</source>
      <translation>ギブアップ、降参、投了、リタイア、あきらめる、今後は確認しない</translation>
    </message>
    <message>
      <source>unlimited undo, take back a move</source>
      <translation>アンドゥ、待った、一手戻す、1手戻す</translation>
    </message>
    <message>
      <source>game number, select game, seed</source>
      <translation>ゲーム番号、ゲームの選択、シード</translation>
    </message>
    <message>
      <source>settings, preferences</source>
      <translation>設定、環境設定</translation>
    </message>
    <message>
      <source>tap to move, click to move, single click, single tap, one tap, quick play</source>
      <translation>シングルクリック、ワンタップ、タップで移動、クリックで移動</translation>
    </message>
    <message>
      <source>double click, double tap, touch screen</source>
      <translation>ダブルクリック、ダブルタップ、タッチパネル、タッチスクリーン</translation>
    </message>
    <message>
      <source>hotkey</source>
      <translation>ホットキー、ショートカットキー</translation>
    </message>
    <message>
      <source>tutorial, how to play</source>
      <translation>チュートリアル、遊び方、入門、初心者</translation>
    </message>
    <message>
      <source>draw one, draw three, turn one, turn three, turn 1, turn 3, flip 3</source>
      <translation>1枚めくり、3枚めくり、1枚引き、3枚引き</translation>
    </message>
    <message>
      <source>glossary, tableau, draw pile, home cell</source>
      <translation>用語集、場札、台札、ホームセル</translation>
    </message>
    <message>
      <source>favorite, change game</source>
      <translation>お気に入り、ゲームの変更</translation>
    </message>
    <message>
      <source>winnable deals only, solvable, winning deals, difficulty, easy, level</source>
      <translation>勝てる配札のみ、クリア可能、難易度、簡単、レベル</translation>
    </message>
    <message>
      <source>tactics, exercises, drills, Elo</source>
      <translation>練習問題、パズル、次の一手、ドリル、レーティング</translation>
    </message>
    <message>
      <source>no more moves, out of moves</source>
      <translation>手詰まり、行き詰まり、動かせない</translation>
    </message>
    <message>
      <source>teacher, blunder check, warn of mistakes</source>
      <translation>チューター、先生、悪手チェック、ミスの警告</translation>
    </message>
    <message>
      <source>card counting, card tracker, deck order</source>
      <translation>山札メモ、カウンティング、山札の順番</translation>
    </message>
    <message>
      <source>solver, solution, cheat</source>
      <translation>ソルバー、解答、解法、チート</translation>
    </message>
    <message>
      <source>cardset, custom cards, import deck</source>
      <translation>カードセット、カスタムカード、デッキの追加</translation>
    </message>
    <message>
      <source>photo, custom back, own image</source>
      <translation>写真、自分の画像、オリジナルの裏面</translation>
    </message>
    <message>
      <source>theme, skin, background, wallpaper, card back, change deck, colorblind</source>
      <translation>テーマ、スキン、背景、壁紙、カードの裏面、デザイン、色覚</translation>
    </message>
    <message>
      <source>zoom, big cards, bigger cards, fullscreen, lefty</source>
      <translation>ズーム、拡大、大きいカード、フルスクリーン、左利き</translation>
    </message>
    <message>
      <source>dark mode, night mode, dark theme</source>
      <translation>ダークモード、ナイトモード、ダークテーマ</translation>
    </message>
    <message>
      <source>mute, music, sound effects</source>
      <translation>ミュート、消音、音楽、効果音</translation>
    </message>
    <message>
      <source>timer, stopwatch</source>
      <translation>タイマー、ストップウォッチ</translation>
    </message>
    <message>
      <source>stats, high score, win percentage</source>
      <translation>戦績、ハイスコア、勝率</translation>
    </message>
    <message>
      <source>resume, autosave</source>
      <translation>再開、続きから、オートセーブ、自動保存</translation>
    </message>
    <message>
      <source>daily challenge, events, streak</source>
      <translation>デイリーチャレンジ、イベント、連続日数</translation>
    </message>
    <message>
      <source>achievement, badge, trophy, trophies</source>
      <translation>アチーブメント、バッジ、トロフィー、称号</translation>
    </message>
    <message>
      <source>leaderboard</source>
      <translation>ランキング、リーダーボード</translation>
    </message>
  </context>
  <context>
    <name>PageView</name>
    <message>
      <source>Link: {words}</source>
      <translation>リンク: {words}</translation>
    </message>
  </context>
  <context>
    <name>Panels</name>
    <message>
      <source>Try the puzzle first. Then the coach will talk.</source>
      <translation>まず問題に挑戦してください。コーチの解説はそのあとです。</translation>
    </message>
    <message>
      <source>The Coach pane is open. Tab leads to its moves.</source>
      <translation>コーチパネルを開きました。Tabキーで候補手に移動します。</translation>
    </message>
    <message>
      <source>The Coach pane will open when you leave the puzzles.</source>
      <translation>コーチパネルは、練習問題を終えると開きます。</translation>
    </message>
  </context>
  <context>
    <name>Piles</name>
    <message>
      <source>foundation of clubs</source>
      <extracomment>The names of piles have no article. Sentences pick their forms as {pile:form}.</extracomment>
      <translation>クラブの組札</translation>
    </message>
    <message>
      <source>foundation of diamonds</source>
      <translation>ダイヤの組札</translation>
    </message>
    <message>
      <source>foundation of hearts</source>
      <translation>ハートの組札</translation>
    </message>
    <message>
      <source>foundation of spades</source>
      <translation>スペードの組札</translation>
    </message>
    <message>
      <source>stock</source>
      <extracomment>The face-down pile that cards are drawn from.</extracomment>
      <translation>山札</translation>
    </message>
    <message>
      <source>waste</source>
      <extracomment>The face-up pile that drawn cards go to.</extracomment>
      <translation>めくり札</translation>
    </message>
    <message>
      <source>fan {number}</source>
      <extracomment>A few cards spread sideways, as in La Belle Lucie.</extracomment>
      <translation>扇{number}</translation>
    </message>
    <message>
      <source>place {number}</source>
      <extracomment>A numbered place in a pyramid, a peak or a grid.</extracomment>
      <translation>位置{number}</translation>
    </message>
    <message>
      <source>reserve</source>
      <extracomment>Canfield's pile of thirteen.</extracomment>
      <translation>予備札</translation>
    </message>
    <message>
      <source>discard pile</source>
      <extracomment>The one pile that cards are played to in Golf, TriPeaks and Pyramid.</extracomment>
      <translation>捨て札</translation>
    </message>
    <message>
      <source>finished suit {number}</source>
      <extracomment>A pile: a whole suit that has left the table.</extracomment>
      <translation>完成したスート{number}</translation>
    </message>
    <message>
      <source>foundation at {number} o'clock</source>
      <extracomment>A pile on a clock face.</extracomment>
      <translation>{number}時の組札</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <extracomment>A free cell, which holds one card.</extracomment>
      <translation>セル{number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>列{number}</translation>
    </message>
    <message>
      <source>top of the stock</source>
      <extracomment>A pile: the face-up card on the stock.</extracomment>
      <translation>山札の表向きのカード</translation>
    </message>
  </context>
  <context>
    <name>PlayMenu</name>
    <message>
      <source>&amp;Hint (Looks at Face-down Cards)</source>
      <extracomment>The Hint item, while hints come from the coach who sees every card.</extracomment>
      <translation>ヒント（裏向きのカードも見る）(&amp;H)</translation>
    </message>
    <message>
      <source>You can peek only in a game with Draw 1.</source>
      <translation>のぞき見ができるのは、1枚めくりのゲームだけです。</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>元に戻せる手がありません。</translation>
    </message>
    <message>
      <source>This game cannot be finished automatically yet.</source>
      <translation>このゲームは、まだ自動では仕上げられません。</translation>
    </message>
    <message>
      <source>The next card is the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>次のカードは{card}です。</translation>
    </message>
  </context>
  <context>
    <name>Podium</name>
    <message>
      <source>The three best wins</source>
      <translation>上位3つの記録</translation>
    </message>
    <message>
      <source>Still to be won</source>
      <extracomment>An empty place on the podium.</extracomment>
      <translation>空位</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>No printer is installed.</source>
      <translation>プリンターがインストールされていません。</translation>
    </message>
  </context>
  <context>
    <name>PuzzlePanel</name>
    <message>
      <source>All Games</source>
      <translation>すべてのゲーム</translation>
    </message>
    <message>
      <source>My Own Mistakes</source>
      <translation>自分のミス</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>正解: {count}問中{solved}問</translation>
    </message>
    <message>
      <source>&amp;Next Challenge</source>
      <translation>次のチャレンジ(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Next Puzzle</source>
      <translation>次の問題(&amp;N)</translation>
    </message>
    <message>
      <source>S&amp;kip</source>
      <translation>スキップ(&amp;K)</translation>
    </message>
    <message>
      <source>Back to Your &amp;Deal</source>
      <extracomment>"Done" leaves the puzzles.</extracomment>
      <translation>元の配札に戻る(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Done</source>
      <translation>終了(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Step On</source>
      <translation>1手進む(&amp;S)</translation>
    </message>
    <message>
      <source>From the &amp;Start</source>
      <translation>最初から(&amp;S)</translation>
    </message>
    <message>
      <source>Retr&amp;y</source>
      <translation>もう一度(&amp;Y)</translation>
    </message>
    <message>
      <source>Puzzles solved</source>
      <translation>正解した問題</translation>
    </message>
    <message>
      <source>Puzzles to train</source>
      <translation>練習する問題</translation>
    </message>
    <message>
      <source>&amp;Back to the Review</source>
      <translation>振り返りに戻る(&amp;B)</translation>
    </message>
  </context>
  <context>
    <name>PuzzleWords</name>
    <message>
      <source>Puzzle of the Day</source>
      <translation>日替わり問題</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>再挑戦</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>トレーニング</translation>
    </message>
    <message>
      <source>Your rating: {rating}, up {change}</source>
      <translation>レーティング: {rating}（{change}アップ）</translation>
    </message>
    <message>
      <source>Your rating: {rating}, down {change}</source>
      <translation>レーティング: {rating}（{change}ダウン）</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>レーティング: {rating}</translation>
    </message>
    <message>
      <source>The habit: {habit}</source>
      <extracomment>{habit} is its title, such as "Keep cells free", as a link to its page.</extracomment>
      <translation>定石: {habit}</translation>
    </message>
    <message>
      <source>A puzzle is practice. It costs your game nothing.</source>
      <translation>問題は練習です。プレイ中のゲームには影響しません。</translation>
    </message>
    <message>
      <source>That can still be taken back, so play on.</source>
      <translation>その手はまだ後戻りできます。続けてください。</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>コーチが考えています...</translation>
    </message>
    <message>
      <source>Find the best move</source>
      <translation>最善手を見つけましょう</translation>
    </message>
    <message>
      <source>Move {number} of your {game} game broke a habit. This position turns on the same habit, and has a clearer answer.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>あなたの{game}の{number}手目は、定石から外れていました。これは同じ定石が鍵になる、答えがよりはっきりした局面です。</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>より良い手を見つけましょう</translation>
    </message>
    <message>
      <source>In {deal}, move {number} was a mistake: {move}.</source>
      <extracomment>{deal} is such as "Klondike #24", and {move} is "nine of clubs to column 3".</extracomment>
      <translation>{deal} の{number}手目「{move}」はミスでした。</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a puzzle is.</extracomment>
      <translation>初級</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中級</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>上級</translation>
    </message>
    <message>
      <source>This game can still be won, but most moves lose it.</source>
      <translation>このゲームはまだ勝てますが、ほとんどの手は負けにつながります。</translation>
    </message>
    <message>
      <source>Most moves here spoil your chances.</source>
      <translation>ここでは、ほとんどの手が勝率を下げます。</translation>
    </message>
    <message>
      <source>Your answer is your first move that cannot be taken back.</source>
      <translation>後戻りできない最初の手が、あなたの答えになります。</translation>
    </message>
    <message>
      <source>You may draw as often as you like.</source>
      <translation>山札は何度めくってもかまいません。</translation>
    </message>
    <message>
      <source>Draw with care: the next pass will turn up other cards than this one.</source>
      <translation>めくるときは慎重に。次の周では、この周とは違うカードが出ます。</translation>
    </message>
    <message>
      <source>Solved</source>
      <extracomment>The verdicts on a try at a puzzle.</extracomment>
      <translation>正解</translation>
    </message>
    <message>
      <source>Not that one</source>
      <translation>不正解</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>あなたの手</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>答え</translation>
    </message>
    <message>
      <source>That was the last one</source>
      <translation>これが最後の問題でした</translation>
    </message>
    <message>
      <source>No puzzle here</source>
      <translation>問題はありません</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>正解: {count}問中{solved}問</translation>
    </message>
    <message>
      <source>There are more puzzles in Training, in the Coach menu.</source>
      <translation>コーチメニューの「トレーニング」に、ほかの問題があります。</translation>
    </message>
    <message>
      <source>No mistake of yours is waiting just now. Review a game, and its mistakes will come back here until you have solved them.</source>
      <translation>今は復習するミスがありません。ゲームを振り返ると、そのミスが正解できるまでここに出題されます。</translation>
    </message>
    <message>
      <source>Left out, since many moves would do there: move {numbers}.</source>
      <extracomment>{numbers} is a list of one or more moves' numbers, such as "12 and 30".</extracomment>
      <translation>良い手がいくつもあるため、{numbers}手目は除きました。</translation>
    </message>
  </context>
  <context>
    <name>RankedMoves</name>
    <message>
      <source>Best moves</source>
      <translation>候補手</translation>
    </message>
    <message>
      <source>The chance of winning is then {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>その場合の勝率は{chance}です。</translation>
    </message>
  </context>
  <context>
    <name>Record errors</name>
    <message>
      <source>there are {count} cards here; give one board, of 52 cards</source>
      <translation>カードが{count}枚あります。52枚の盤面を1つだけ指定してください</translation>
    </message>
    <message>
      <source>{text} cannot be read as cards; leave only the cards on that line</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} はカードとして読み取れません。その行にはカードだけを書いてください</translation>
    </message>
    <message>
      <source>only boards of FreeCell, Pyramid and TriPeaks can be read; for another game, give a record with a "pack:" line</source>
      <translation>読み込める盤面は、フリーセル、ピラミッド、トライピークスだけです。ほかのゲームでは、"pack:" の行がある記録を指定してください</translation>
    </message>
    <message>
      <source>this shows a game under way; give the cards as they were dealt</source>
      <translation>これはプレイ途中の局面です。配られた直後のカードを指定してください</translation>
    </message>
    <message>
      <source>this deal needs rows of {rows} cards, then the stock; it has lines of {counts}</source>
      <translation>この配札には、{rows}枚の各段と、それに続く山札が必要です。各行の枚数は{counts}になっています</translation>
    </message>
    <message>
      <source>the cells hold more cards than there are cells: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>セルの数より多くのカードがセルにあります: {cards}</translation>
    </message>
    <message>
      <source>the cards do not lie in {columns} columns; give each column a line that starts with a colon</source>
      <translation>カードが{columns}列に並んでいません。列ごとに、コロンで始まる行を書いてください</translation>
    </message>
    <message>
      <source>deal cannot be {value}; it is a whole number from 1 up, of at most 20 digits</source>
      <translation>deal に {value} は指定できません。1以上で20桁以内の整数にしてください</translation>
    </message>
    <message>
      <source>deal {value} cannot be dealt in this game; "ms" numbers end at 31999 here</source>
      <translation>配札 {value} はこのゲームでは配れません。ここでは "ms" の番号は31999までです</translation>
    </message>
    <message>
      <source>{value} is a deal of another game</source>
      <translation>{value} は別のゲームの配札です</translation>
    </message>
    <message>
      <source>this is a formatted document; save it as plain text</source>
      <translation>これは書式付きの文書です。プレーンテキストで保存してください</translation>
    </message>
    <message>
      <source>this is far more text than one game needs</source>
      <translation>1ゲーム分にしては、テキストが長すぎます</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <extracomment>These start with a small letter. Quoted keys and words of a record stay in English. {cause} is a clause.</extracomment>
      <translation>{line}行目: {cause}</translation>
    </message>
    <message>
      <source>move {number}, {move}, is not legal. {reason}</source>
      <extracomment>{move} is a move. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>{number}手目の {move} はルールに反しています。{reason}</translation>
    </message>
    <message>
      <source>a second record starts here; keep one at a time</source>
      <translation>ここから2つ目の記録が始まっています。記録は1つずつにしてください</translation>
    </message>
    <message>
      <source>the record is empty</source>
      <translation>記録が空です</translation>
    </message>
    <message>
      <source>a game record starts with the line "solonqt 1"</source>
      <translation>ゲームの記録は "solonqt 1" という行で始める必要があります</translation>
    </message>
    <message>
      <source>unknown key {key} is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>不明なキー {key} は無視されます</translation>
    </message>
    <message>
      <source>{text} is not part of the record and is ignored</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} は記録の一部ではないため、無視されます</translation>
    </message>
    <message>
      <source>{text} stands among the moves; remove it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} が手順の中に混じっています。削除してください</translation>
    </message>
    <message>
      <source>{text} has no key, such as "moves:", before it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} の前に "moves:" などのキーがありません</translation>
    </message>
    <message>
      <source>format version {version} needs a newer SolonQt</source>
      <translation>形式バージョン {version} には、より新しいSolonQtが必要です</translation>
    </message>
    <message>
      <source>there is no format version {version}</source>
      <translation>形式バージョン {version} は存在しません</translation>
    </message>
    <message>
      <source>{text} must come after the line "solonqt 1"</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} は "solonqt 1" の行より後に置いてください</translation>
    </message>
    <message>
      <source>{text} is not a card; cards look like AS, 7H, TD or 10D</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} はカードではありません。カードは AS、7H、TD、10D のように書きます</translation>
    </message>
    <message>
      <source>the pack lacks {missing}, and has {extra} too often</source>
      <extracomment>The placeholders are lists of cards, such as "AS, 7H".</extracomment>
      <translation>カードのうち {missing} が足りず、{extra} が多すぎます</translation>
    </message>
    <message>
      <source>the pack lacks {missing}</source>
      <translation>カードのうち {missing} が足りません</translation>
    </message>
    <message>
      <source>the pack has {extra} too often</source>
      <translation>カードのうち {extra} が多すぎます</translation>
    </message>
    <message>
      <source>this game cannot start from a "position:"</source>
      <translation>このゲームは "position:" からは始められません</translation>
    </message>
    <message>
      <source>{text} must start with the key of a pile, and each is given once</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} は置き場のキーで始めてください。各置き場は1回だけ指定します</translation>
    </message>
    <message>
      <source>the foundation with {card} does not run up in suit from its ace</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}のある組札が、エースから同じスートで順に並んでいません</translation>
    </message>
    <message>
      <source>cell {cell} holds more than one card</source>
      <translation>セル{cell}にカードが2枚以上あります</translation>
    </message>
    <message>
      <source>in column {column}, no deal or move can have put {card} on {under}</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>列{column}で{under}の上に{card}が来ることは、配札でも移動でもありえません</translation>
    </message>
    <message>
      <source>these moves need a board above them, or a title such as "FreeCell #1"</source>
      <translation>この手順の前に、盤面か、"FreeCell #1" のようなタイトルが必要です</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>ファイルを読み込めません（{reason}）</translation>
    </message>
    <message>
      <source>a record may be at most 1 MB</source>
      <translation>記録の大きさは1 MBまでです</translation>
    </message>
    <message>
      <source>a record may hold at most 50,000 moves</source>
      <translation>記録に含められるのは50,000手までです</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has no "moves:" line</source>
      <translation>記録が途中で切れているようです。"moves:" の行がありません</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has {found} of its {count} moves</source>
      <translation>記録が途中で切れているようです。{count}手のうち{found}手しかありません</translation>
    </message>
    <message>
      <source>the record has no "{key}:" line</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>記録に "{key}:" の行がありません</translation>
    </message>
    <message>
      <source>a record has "{first}:" or "{second}:", but not both</source>
      <translation>記録に書けるのは、"{first}:" と "{second}:" のどちらか一方だけです</translation>
    </message>
    <message>
      <source>{key} is given twice, as {first} and as {second}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} が2回指定されています（{first} と {second}）</translation>
    </message>
    <message>
      <source>{key} cannot be {value} and is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} に {value} は指定できないため、無視されます</translation>
    </message>
    <message>
      <source>some undone moves are ignored: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>取り消された手の一部は無視されます: {reason}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like 3a, 32 or 1h</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{number}手目の {text} は手として読み取れません。手は 3a、32、1h のように書きます</translation>
    </message>
    <message>
      <source>game cannot be {value}; the nearest are: {games}</source>
      <translation>game に {value} は指定できません。近い名前: {games}</translation>
    </message>
    <message>
      <source>{key} cannot be {value}; it is one of: {allowed}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} に {value} は指定できません。指定できる値: {allowed}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like S-S, 3-5 or 7-F</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{number}手目の {text} は手として読めません。手は S-S、3-5、7-F のように書きます</translation>
    </message>
  </context>
  <context>
    <name>Refusals</name>
    <message>
      <source>There are no cards in the stock.</source>
      <translation>山札にカードがありません。</translation>
    </message>
    <message>
      <source>There are no cards in the waste. Draw first.</source>
      <translation>めくり札がありません。先に山札をめくってください。</translation>
    </message>
    <message>
      <source>There are no cards in that column.</source>
      <translation>その列にはカードがありません。</translation>
    </message>
    <message>
      <source>There are no cards in that fan.</source>
      <translation>その扇にはカードがありません。</translation>
    </message>
    <message>
      <source>There are no cards in the reserve.</source>
      <translation>予備札がありません。</translation>
    </message>
    <message>
      <source>There are no cards on that foundation.</source>
      <translation>その組札にはカードがありません。</translation>
    </message>
    <message>
      <source>There are no passes left.</source>
      <translation>山札の周回はもう残っていません。</translation>
    </message>
    <message>
      <source>There are no redeals left.</source>
      <translation>配り直しはもう残っていません。</translation>
    </message>
    <message>
      <source>That card is not next on the foundation.</source>
      <translation>そのカードは、組札の次のカードではありません。</translation>
    </message>
    <message>
      <source>That card is not one above or below the discard.</source>
      <translation>そのカードは、捨て札と1つ違いの数字ではありません。</translation>
    </message>
    <message>
      <source>Only a king goes on an empty column.</source>
      <translation>空いた列に置けるのはキングだけです。</translation>
    </message>
    <message>
      <source>Colours must alternate.</source>
      <translation>赤と黒を交互に重ねてください。</translation>
    </message>
    <message>
      <source>Suits must match.</source>
      <translation>同じスートでないと重ねられません。</translation>
    </message>
    <message>
      <source>That card is out of sequence.</source>
      <translation>そのカードでは数字がつながりません。</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are.</source>
      <translation>組札のカードは動かせません。</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are. The Options menu can let them come back.</source>
      <translation>組札のカードは動かせません。オプションメニューで、戻せるように設定できます。</translation>
    </message>
    <message>
      <source>Part of a run cannot move: take the whole column or its top card.</source>
      <translation>連番の途中からは動かせません。列全体か、一番手前の1枚を動かしてください。</translation>
    </message>
    <message>
      <source>Only one card at a time can make that move.</source>
      <translation>そこへは1枚ずつしか動かせません。</translation>
    </message>
    <message>
      <source>That pile does not have that many face-up cards.</source>
      <translation>そこには表向きのカードがそれだけありません。</translation>
    </message>
    <message>
      <source>An empty fan stays empty.</source>
      <translation>空いた扇にはカードを置けません。</translation>
    </message>
    <message>
      <source>Cards go only to the discard pile.</source>
      <translation>カードを出せるのは捨て札だけです。</translation>
    </message>
    <message>
      <source>Stock cards cannot be played in this game.</source>
      <translation>このゲームでは、山札のカードは使えません。</translation>
    </message>
    <message>
      <source>Cards cannot be put there.</source>
      <translation>そこにはカードを置けません。</translation>
    </message>
    <message>
      <source>That card has nowhere to go just now.</source>
      <translation>そのカードは、今はどこにも動かせません。</translation>
    </message>
    <message>
      <source>The card is already there.</source>
      <translation>そのカードはすでにそこにあります。</translation>
    </message>
    <message>
      <source>This game has no such pile.</source>
      <translation>このゲームに、その置き場はありません。</translation>
    </message>
    <message>
      <source>After F, name a suit: C, D, H or S.</source>
      <extracomment>The letters are keys, and stay: clubs, diamonds, hearts, spades.</extracomment>
      <translation>Fに続けて、スートをC、D、H、Sで指定してください。</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>このゲームはもう勝っています。</translation>
    </message>
    <message>
      <source>This game has no stock.</source>
      <translation>このゲームに山札はありません。</translation>
    </message>
    <message>
      <source>That card is face down.</source>
      <translation>そのカードは裏向きです。</translation>
    </message>
    <message>
      <source>That card is still covered.</source>
      <translation>そのカードには、まだほかのカードが重なっています。</translation>
    </message>
    <message>
      <source>There is no card in that place.</source>
      <translation>その位置にはカードがありません。</translation>
    </message>
    <message>
      <source>There is no card in that cell.</source>
      <translation>そのセルにはカードがありません。</translation>
    </message>
    <message>
      <source>That cell already holds a card.</source>
      <translation>そのセルにはすでにカードがあります。</translation>
    </message>
    <message>
      <source>Every cell is full.</source>
      <translation>セルはすべて埋まっています。</translation>
    </message>
    <message>
      <source>A card cannot move from one cell to another.</source>
      <translation>セルからセルへは動かせません。</translation>
    </message>
    <message>
      <source>After C, give the number of a cell.</source>
      <extracomment>C is a key, and stays.</extracomment>
      <translation>Cに続けて、セルの番号を指定してください。</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in alternating colours.</source>
      <translation>まとめて動かせるのは、赤と黒が交互の連番だけです。</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>まとめて動かせるのは、同じスートの連番だけです。</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in rank.</source>
      <translation>まとめて動かせるのは、数字が1つずつ下がる連番だけです。</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>空いた列にはカードを置けません。</translation>
    </message>
    <message>
      <source>Only a card one rank below the base goes on an empty column.</source>
      <translation>空いた列に置けるのは、開始の数字より1つ小さいカードだけです。</translation>
    </message>
    <message>
      <source>Cards are not built on each other in this game.</source>
      <translation>このゲームでは、カード同士を重ねられません。</translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells and columns: only %n can move there.</source>
      <translation>
        <numerusform>空いているセルと列が足りません。そこへ動かせるのは%n枚までです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells: only %n can move.</source>
      <translation>
        <numerusform>空いているセルが足りません。動かせるのは%n枚までです。</numerusform>
      </translation>
    </message>
    <message>
      <source>Those two cards do not add up to 13.</source>
      <translation>その2枚は合計が13になりません。</translation>
    </message>
    <message>
      <source>Only a king leaves alone. Pair this card with one that makes 13.</source>
      <translation>1枚で取れるのはキングだけです。合計が13になるカードとペアにしてください。</translation>
    </message>
    <message>
      <source>No other column shows a higher card of that suit.</source>
      <translation>ほかの列の一番手前に、同じスートのより強いカードがありません。</translation>
    </message>
    <message>
      <source>A suit leaves by itself, once it runs from king down to ace.</source>
      <translation>スートは、キングからエースまでそろうと自動で取り除かれます。</translation>
    </message>
    <message>
      <source>The top row starts with fours, the second with threes and the third with twos.</source>
      <translation>最上段は4、2段目は3、3段目は2から始めます。</translation>
    </message>
    <message>
      <source>That place takes the card three ranks higher in the same suit.</source>
      <translation>その位置に置けるのは、同じスートで数字が3つ大きいカードです。</translation>
    </message>
    <message>
      <source>The card there is out of place, so nothing can be built on it.</source>
      <translation>そこのカードは場違いなので、上には何も重ねられません。</translation>
    </message>
    <message>
      <source>That place is complete.</source>
      <translation>その位置は完成しています。</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when it is empty.</source>
      <translation>最下段にカードを置けるのは、その位置が空いているときだけです。</translation>
    </message>
    <message>
      <source>Only aces go to the discard pile.</source>
      <translation>捨て札に出せるのはエースだけです。</translation>
    </message>
    <message>
      <source>A card can move only to a gap.</source>
      <translation>カードは空所にしか動かせません。</translation>
    </message>
    <message>
      <source>Only a two goes at the start of a row.</source>
      <translation>段の先頭に置けるのは2だけです。</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>キングや空所の右にある空所には、何も置けません。</translation>
    </message>
    <message>
      <source>That gap takes the card that follows its left neighbour in suit.</source>
      <translation>その空所に置けるのは、左隣と同じスートの次のカードです。</translation>
    </message>
    <message>
      <source>Put a card in every column before you deal another row.</source>
      <translation>次の段を配る前に、すべての列にカードを置いてください。</translation>
    </message>
  </context>
  <context>
    <name>Remarks</name>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>この配札のルールは全員共通です。</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>一時停止中です。</translation>
    </message>
    <message>
      <source>No card can move. Click the stock or press D to redeal.</source>
      <extracomment>D is a key, and stays.</extracomment>
      <translation>動かせるカードがありません。山札をクリックするかDを押して、配り直してください。</translation>
    </message>
    <message>
      <source>Your {game} game is waiting: {key} returns to it.</source>
      <extracomment>{game} is such as "Klondike", and {key} is "Ctrl+B".</extracomment>
      <translation>{game}のゲームを中断しています。{key}で戻れます。</translation>
    </message>
    <message>
      <source>This game is won. Press F2 to deal another.</source>
      <translation>このゲームは勝ちです。F2で次のカードを配ります。</translation>
    </message>
    <message>
      <source>This game is over. You can play on, but it no longer counts.</source>
      <translation>このゲームは終了しました。続けられますが、成績には入りません。</translation>
    </message>
    <message>
      <source>This is practice: it gives no result and no secret word.</source>
      <translation>これは練習です。成績には入らず、合言葉ももらえません。</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}. It is your best.</source>
      <translation>ラウンド終了。パー{par}に対して、スコアは{total}です。自己ベストです。</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>ラウンド終了。パー{par}に対して、スコアは{total}です。</translation>
    </message>
    <message>
      <source>The rest of this game can play itself.</source>
      <translation>このゲームの残りは自動で仕上げられます。</translation>
    </message>
  </context>
  <context>
    <name>Report Card errors</name>
    <message>
      <source>it has no record of the moves</source>
      <translation>手順の記録がありません</translation>
    </message>
    <message>
      <source>it has no date that can be read</source>
      <translation>読み取れる日付がありません</translation>
    </message>
    <message>
      <source>its record does not replay: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>記録を再現できません: {reason}</translation>
    </message>
    <message>
      <source>its moves do not win the game</source>
      <translation>この手順では勝ちになりません</translation>
    </message>
    <message>
      <source>the coach finished the game</source>
      <translation>コーチが仕上げたゲームです</translation>
    </message>
    <message>
      <source>it was a practice game</source>
      <translation>練習のゲームです</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>ファイルを読み込めません（{reason}）</translation>
    </message>
    <message>
      <source>a Report Card may be at most 8 MB</source>
      <translation>成績表の大きさは8 MBまでです</translation>
    </message>
    <message>
      <source>the Report Card has no name on it</source>
      <translation>成績表に名前がありません</translation>
    </message>
    <message>
      <source>the Report Card holds no wins</source>
      <translation>成績表に勝利記録がありません</translation>
    </message>
    <message>
      <source>a Report Card may hold at most 5,000 wins</source>
      <translation>成績表に含められる勝利記録は5,000件までです</translation>
    </message>
    <message>
      <source>a PDF holds no moves; ask for the file from Save to Send</source>
      <translation>PDFには手順が入っていません。「送付用に保存」で作ったファイルをもらってください</translation>
    </message>
    <message>
      <source>the Report Card is damaged or cut short; ask for it again</source>
      <translation>成績表が壊れているか、途中で切れています。もう一度送ってもらってください</translation>
    </message>
    <message>
      <source>this is not a Report Card file</source>
      <translation>これは成績表のファイルではありません</translation>
    </message>
    <message>
      <source>the file holds more than one Report Card</source>
      <translation>ファイルに複数の成績表が入っています</translation>
    </message>
    <message>
      <source>this Report Card needs a newer SolonQt</source>
      <translation>この成績表には、より新しいSolonQtが必要です</translation>
    </message>
  </context>
  <context>
    <name>ReportCardDialog</name>
    <message>
      <source>Report Card</source>
      <translation>成績表</translation>
    </message>
    <message numerus="yes">
      <source>Print &amp;all %n page(s)</source>
      <translation>
        <numerusform>全%nページを印刷(&amp;A)</numerusform>
      </translation>
    </message>
    <message>
      <source>The Report Card could not be printed.</source>
      <translation>成績表を印刷できませんでした。</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>PDFで保存</translation>
    </message>
    <message>
      <source>PDF files (*.pdf)</source>
      <translation>PDFファイル (*.pdf)</translation>
    </message>
    <message>
      <source>Type your name first: the Hall of Fame lists it.</source>
      <translation>先に名前を入力してください。殿堂に表示されます。</translation>
    </message>
    <message>
      <source>Save to Send</source>
      <translation>送信用に保存</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>成績表 (*{suffix})</translation>
    </message>
    <message>
      <source>Send {file} to whoever keeps the Hall of Fame. They take it in there with Import Report Cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} を、殿堂を管理している人に送ってください。受け取った人は「成績表を取り込む」で登録できます。</translation>
    </message>
    <message>
      <source>It holds your best wins. Lesser ones that did not fit: {count}.</source>
      <translation>上位の勝利記録を収めました。入りきらなかった記録は{count}件です。</translation>
    </message>
    <message>
      <source>Your &amp;name:</source>
      <translation>名前(&amp;N):</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>Add pages that list every secret word, on paper and in the PDF</source>
      <translation>印刷とPDFに、すべての合言葉を一覧にしたページを加えます</translation>
    </message>
    <message>
      <source>&amp;Card</source>
      <extracomment>A tab: the Report Card itself.</extracomment>
      <translation>成績表(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Words and Wins</source>
      <translation>合言葉と勝利記録(&amp;W)</translation>
    </message>
    <message>
      <source>Secret words and the wins that earned them</source>
      <translation>合言葉と、それを獲得した勝利記録</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>印刷(&amp;P)...</translation>
    </message>
    <message>
      <source>Save as P&amp;DF...</source>
      <translation>PDFで保存(&amp;D)...</translation>
    </message>
    <message>
      <source>&amp;Save to Send...</source>
      <translation>送付用に保存(&amp;S)...</translation>
    </message>
    <message>
      <source>Save a file that another player's Hall of Fame can take in</source>
      <translation>ほかのプレイヤーの殿堂に取り込めるファイルを保存します</translation>
    </message>
  </context>
  <context>
    <name>Revealed</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>読み込めた内容はすべて残してあります。</translation>
    </message>
  </context>
  <context>
    <name>Review</name>
    <message>
      <source>Inaccuracy</source>
      <extracomment>The three marks of a chess review, from the mildest.</extracomment>
      <translation>疑問手</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>悪手</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>大悪手</translation>
    </message>
    <message>
      <source>This move lost the game.</source>
      <translation>この手が敗着でした。</translation>
    </message>
    <message>
      <source>This move lost the game, but that could not have been known.</source>
      <translation>この手が敗着でしたが、その時点では知りようがありませんでした。</translation>
    </message>
    <message>
      <source>No move has been made yet.</source>
      <translation>まだ1手も動かしていません。</translation>
    </message>
    <message>
      <source>You decided nothing, and stopping here gives up your chances.</source>
      <translation>まだ何も決断していません。ここでやめると、勝つチャンスを手放すことになります。</translation>
    </message>
    <message>
      <source>No one move was a clear mistake, but small slips added up.</source>
      <translation>はっきりした悪手はありませんが、小さな損が積み重なりました。</translation>
    </message>
    <message>
      <source>You won, though move {worst} put the game at risk.</source>
      <extracomment>{worst} and {losing} are the numbers of moves.</extracomment>
      <translation>勝ちましたが、{worst}手目は危ない手でした。</translation>
    </message>
    <message>
      <source>You played well, and won.</source>
      <translation>良いプレイで、見事に勝ちました。</translation>
    </message>
    <message>
      <source>This deal could not be won, but there is something to learn at move {worst}.</source>
      <translation>勝てない配札でしたが、{worst}手目には学べる点があります。</translation>
    </message>
    <message>
      <source>You played well; this deal could not be won.</source>
      <translation>良いプレイでした。これは勝てない配札でした。</translation>
    </message>
    <message>
      <source>This deal could not be won.</source>
      <translation>この配札は勝てないものでした。</translation>
    </message>
    <message>
      <source>This game can still be won, though move {worst} put it at risk.</source>
      <translation>このゲームはまだ勝てますが、{worst}手目は危ない手でした。</translation>
    </message>
    <message>
      <source>Your decisions were sound, but this game can still be won: play on.</source>
      <translation>判断は的確でした。このゲームはまだ勝てるので、続けましょう。</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, and there was a better one.</source>
      <translation>{losing}手目が敗着で、もっと良い手がありました。</translation>
    </message>
    <message>
      <source>Move {losing} lost the game by bad luck; the one to learn from is move {worst}.</source>
      <translation>{losing}手目が敗着になったのは不運でした。見直したいのは{worst}手目です。</translation>
    </message>
    <message>
      <source>You played well; move {losing} lost the game, but you could not have known.</source>
      <translation>良いプレイでした。{losing}手目が敗着ですが、知りようがありませんでした。</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, but you could not have known.</source>
      <translation>{losing}手目が敗着ですが、知りようがありませんでした。</translation>
    </message>
    <message>
      <source>Move {worst} cost you the most.</source>
      <translation>最も損をしたのは{worst}手目です。</translation>
    </message>
    <message>
      <source>Your decisions were sound, but stopping here gives up your chances.</source>
      <translation>判断は的確でしたが、ここでやめると勝つチャンスを手放すことになります。</translation>
    </message>
    <message>
      <source>The coach finds no mistake in your play.</source>
      <translation>あなたのプレイにミスは見当たりません。</translation>
    </message>
    <message>
      <source>Better move</source>
      <extracomment>A heading over the move that should have been played.</extracomment>
      <translation>より良い手</translation>
    </message>
    <message>
      <source>Well found</source>
      <extracomment>A heading over a hard decision that the player got right.</extracomment>
      <translation>好手</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and other cards that matter in yellow.</source>
      <translation>あなたの手は青、関係するほかのカードは黄色の枠で示しています。</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and the better one in orange.</source>
      <translation>あなたの手は青、より良い手はオレンジの枠で示しています。</translation>
    </message>
    <message>
      <source>Your moves are judged only on the cards that you had seen.</source>
      <translation>手の評価には、その時点で見えていたカードだけを使います。</translation>
    </message>
    <message>
      <source>Here the graph only shows how your chances rose and fell.</source>
      <translation>ここでのグラフは、勝率の上がり下がりだけを示します。</translation>
    </message>
    <message>
      <source>It made a win less likely.</source>
      <translation>この手で勝ちが遠のきました。</translation>
    </message>
    <message>
      <source>It threw away a sure win.</source>
      <translation>この手で確実な勝ちを逃しました。</translation>
    </message>
    <message numerus="yes">
      <source>It cost about %n point(s) of your chance of winning.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>この手で勝率が約%nポイント下がりました。</numerusform>
      </translation>
    </message>
    <message>
      <source>Good luck</source>
      <extracomment>A heading: the player was lucky. It is not a wish.</extracomment>
      <translation>幸運</translation>
    </message>
    <message>
      <source>What turned up made a win more likely.</source>
      <translation>出たカードのおかげで、勝ちが近づきました。</translation>
    </message>
    <message numerus="yes">
      <source>What turned up added about %n point(s) to your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>出たカードのおかげで、勝率が約%nポイント上がりました。</numerusform>
      </translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>不運</translation>
    </message>
    <message>
      <source>What turned up made a win less likely.</source>
      <translation>出たカードのせいで、勝ちが遠のきました。</translation>
    </message>
    <message numerus="yes">
      <source>What turned up took about %n point(s) off your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>出たカードのせいで、勝率が約%nポイント下がりました。</numerusform>
      </translation>
    </message>
    <message>
      <source>After this move, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>この手のあとの勝率は約{chance}でした。</translation>
    </message>
    <message>
      <source>At the start, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>開始時の勝率は約{chance}でした。</translation>
    </message>
    <message>
      <source>Seeing every card</source>
      <extracomment>A heading over what the coach who sees every card has found.</extracomment>
      <translation>全カード公開時</translation>
    </message>
    <message>
      <source>With the best play</source>
      <extracomment>The same heading, in a game that hides no card.</extracomment>
      <translation>最善なら</translation>
    </message>
    <message>
      <source>Winning move</source>
      <extracomment>A heading over the move that would have won.</extracomment>
      <translation>勝てた手</translation>
    </message>
    <message>
      <source>With every card seen, the game could still be won.</source>
      <translation>すべてのカードが見えていれば、まだ勝てました。</translation>
    </message>
    <message>
      <source>With every card seen, this deal could be won.</source>
      <translation>すべてのカードが見えていれば、勝てる配札でした。</translation>
    </message>
    <message>
      <source>Even with every card seen, this deal could not be won.</source>
      <translation>すべてのカードが見えていても、勝てない配札でした。</translation>
    </message>
    <message>
      <source>Even with every card seen, the game could no longer be won.</source>
      <translation>すべてのカードが見えていても、もう勝てませんでした。</translation>
    </message>
    <message>
      <source>The game could still be won.</source>
      <translation>まだ勝てる局面でした。</translation>
    </message>
    <message>
      <source>This deal could be won.</source>
      <translation>この配札は勝てるものでした。</translation>
    </message>
    <message>
      <source>The game could no longer be won.</source>
      <translation>もう勝てない局面でした。</translation>
    </message>
    <message>
      <source>There is no accuracy, since no choice of yours had a win at stake.</source>
      <translation>勝敗にかかわる選択がなかったため、正確度はありません。</translation>
    </message>
    <message>
      <source>No accuracy</source>
      <extracomment>A heading, in a game that had no decision to judge.</extracomment>
      <translation>正確度なし</translation>
    </message>
    <message>
      <source>Accuracy is how well your decisions kept your chances. Forced moves and luck do not count.</source>
      <translation>正確度は、あなたの判断が勝率をどれだけ保てたかを表します。ほかに選べない手と運は含みません。</translation>
    </message>
    <message>
      <source>If you gave up now, it would be {accuracy}.</source>
      <extracomment>"It" is the accuracy. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>今あきらめると、{accuracy}になります。</translation>
    </message>
    <message>
      <source>Accuracy so far</source>
      <extracomment>A heading, in a game that has not ended.</extracomment>
      <translation>ここまでの正確度</translation>
    </message>
    <message>
      <source>Giving up a game that still had chances counts as a decision.</source>
      <translation>チャンスが残っているゲームをあきらめることも、判断の1つに数えます。</translation>
    </message>
    <message>
      <source>Without that, your accuracy was {accuracy}.</source>
      <extracomment>"That" is giving up. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>それを除いた正確度は{accuracy}でした。</translation>
    </message>
    <message>
      <source>Accuracy, with giving up</source>
      <extracomment>A heading: the figure counts giving up as a decision. Keep it short.</extracomment>
      <translation>正確度（あきらめ込み）</translation>
    </message>
    <message>
      <source>Your choices</source>
      <translation>あなたの選択</translation>
    </message>
    <message>
      <source>Luck</source>
      <extracomment>The luck of the cards that turned up.</extracomment>
      <translation>運</translation>
    </message>
    <message>
      <source>Winnable</source>
      <extracomment>These three say whether the game could be won from a position.</extracomment>
      <translation>勝てる</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>勝てない</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>不明</translation>
    </message>
    <message>
      <source>Inaccuracies: {count}</source>
      <extracomment>The three marks of a review, from the least costly to the most, as in chess.</extracomment>
      <translation>疑問手: {count}</translation>
    </message>
    <message>
      <source>Mistakes: {count}</source>
      <translation>悪手: {count}</translation>
    </message>
    <message>
      <source>Blunders: {count}</source>
      <translation>大悪手: {count}</translation>
    </message>
  </context>
  <context>
    <name>ReviewDialog</name>
    <message>
      <source>Accuracy</source>
      <extracomment>How well the game was played, as a percentage.</extracomment>
      <translation>正確度</translation>
    </message>
    <message>
      <source>Review of {deal}</source>
      <extracomment>{deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>{deal} の振り返り</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>コーチが考えています...</translation>
    </message>
    <message>
      <source>Legend</source>
      <extracomment>What the colours of the graph mean. A screen reader reads out any longer name unasked.</extracomment>
      <translation>凡例</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>振り返りの進行状況</translation>
    </message>
    <message>
      <source>Notes</source>
      <extracomment>The comments of the coach on one move.</extracomment>
      <translation>解説</translation>
    </message>
    <message>
      <source>&amp;Your Line</source>
      <extracomment>The moves that the player made.</extracomment>
      <translation>あなたの手順(&amp;Y)</translation>
    </message>
    <message>
      <source>Step through your moves on the table</source>
      <translation>あなたの手順をテーブル上で1手ずつたどります</translation>
    </message>
    <message>
      <source>Step through the other moves on the table</source>
      <translation>もう一方の手順をテーブル上で1手ずつたどります</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>手順</translation>
    </message>
    <message>
      <source>Go to the deal</source>
      <translation>開始局面へ</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>1手戻る</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>1手進む</translation>
    </message>
    <message>
      <source>Go to the last move</source>
      <translation>最後の手へ</translation>
    </message>
    <message>
      <source>&amp;Next Mistake</source>
      <translation>次のミス(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Play Through</source>
      <extracomment>Runs through the moves by itself, like a film.</extracomment>
      <translation>自動再生(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Winning Line</source>
      <extracomment>The moves that would have won.</extracomment>
      <translation>勝ち筋(&amp;W)</translation>
    </message>
    <message>
      <source>Watch the coach win, from the last position where it could</source>
      <translation>勝てた最後の局面から、コーチが勝つ手順を見ます</translation>
    </message>
    <message>
      <source>&amp;Try Again</source>
      <translation>再挑戦(&amp;T)</translation>
    </message>
    <message>
      <source>Look for the better moves yourself, as puzzles on the table</source>
      <translation>テーブル上の練習問題として、より良い手を自分で探します</translation>
    </message>
    <message>
      <source>Play From &amp;Here</source>
      <translation>ここからプレイ(&amp;H)</translation>
    </message>
    <message>
      <source>Go on from this position, as practice</source>
      <translation>この局面から、練習として続けます</translation>
    </message>
  </context>
  <context>
    <name>Rules</name>
    <message>
      <source>The ace of spades starts the discard pile, in the middle.</source>
      <translation>スペードのエースを中央に置き、捨て札の最初の1枚にします。</translation>
    </message>
    <message>
      <source>Twelve cards, from a two to a king, start the foundations, clockwise from five o'clock.</source>
      <translation>2からキングまでの12枚を、5時の位置から時計回りに置き、組札の最初のカードにします。</translation>
    </message>
    <message>
      <source>A king goes on an ace.</source>
      <translation>エースの上にはキングを置けます。</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher, of any suit.</source>
      <translation>カードは、数字が1つ大きいカードの上に置けます。スートは問いません。</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the other colour.</source>
      <translation>カードは、色違いで数字が1つ大きいカードの上に置けます。</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the same suit.</source>
      <translation>カードは、同じスートで数字が1つ大きいカードの上に置けます。</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher or lower and of the same suit.</source>
      <translation>カードは、同じスートで数字が1つ違いのカードの上に置けます。</translation>
    </message>
    <message>
      <source>Only the top card of a pile moves, one card at a time.</source>
      <translation>動かせるのは一番手前のカードだけで、1枚ずつです。</translation>
    </message>
    <message>
      <source>Cards that are built on each other make a run, and any part of it moves as one.</source>
      <translation>順に重なったカードは連番になり、途中からでもまとめて動かせます。</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>まとめて動かせるのは、同じスートの連番だけです。</translation>
    </message>
    <message>
      <source>Cards that are built on each other move as one run, of at most one card more than there are empty cells.</source>
      <translation>順に重なったカードは、連番としてまとめて動かせます。枚数は、空いているセルの数より1枚多いところまでです。</translation>
    </message>
    <message>
      <source>Each empty column doubles the number of cards that can move together, unless they go there.</source>
      <translation>空いた列が1つあるごとに、まとめて動かせる枚数は2倍になります。移動先の列は数えません。</translation>
    </message>
    <message>
      <source>Any face-up card can move, and takes along all the cards on it, in any order.</source>
      <translation>表向きのカードはどれでも動かせます。上に重なったカードも、順番に関係なく一緒に動きます。</translation>
    </message>
    <message>
      <source>Either a whole column moves, or just its top card.</source>
      <translation>動かせるのは、列全体か、一番手前の1枚です。</translation>
    </message>
    <message>
      <source>An empty column takes anything that can move.</source>
      <translation>空いた列には、動かせるものなら何でも置けます。</translation>
    </message>
    <message>
      <source>An empty column takes only a king, with any cards that move with it.</source>
      <translation>空いた列に置けるのは、キングと、それと一緒に動くカードだけです。</translation>
    </message>
    <message>
      <source>An empty column takes only a card one rank below the base, with any cards that move with it.</source>
      <translation>空いた列に置けるのは、開始の数字より1つ小さいカードと、それと一緒に動くカードだけです。</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>空いた列にはカードを置けません。</translation>
    </message>
    <message>
      <source>No card can be moved to an empty fan.</source>
      <translation>空いた扇へはカードを動かせません。</translation>
    </message>
    <message>
      <source>One card starts a foundation, and its rank is the base.</source>
      <translation>1枚を組札に置き、その数字が開始の数字になります。</translation>
    </message>
    <message>
      <source>The rank of the card at the bottom of column 1 is the base. The other three cards of that rank start foundations.</source>
      <translation>列1の一番奥のカードの数字が、開始の数字になります。同じ数字のほかの3枚は組札に置きます。</translation>
    </message>
    <message>
      <source>The kings are moved to the bottom of their columns.</source>
      <translation>キングは、それぞれの列の一番奥へ移します。</translation>
    </message>
    <message>
      <source>The aces are then taken away, and leave four gaps.</source>
      <translation>そのあとエースを取り除き、4つの空所を作ります。</translation>
    </message>
    <message>
      <source>The aces start the foundations.</source>
      <translation>エースは最初から組札に置きます。</translation>
    </message>
    <message>
      <source>One card starts the discard pile.</source>
      <translation>1枚を捨て札に置いて始めます。</translation>
    </message>
    <message numerus="yes">
      <source>The game is played with %n pack(s) of 52 cards.</source>
      <translation>
        <numerusform>52枚のカードを%n組使います。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of the cards (is/are) face down.</source>
      <translation>
        <numerusform>そのうち%n枚は裏向きです。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) (is/are) dealt to the cells.</source>
      <translation>
        <numerusform>セルに%n枚を配ります。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The reserve holds %n card(s).</source>
      <translation>
        <numerusform>予備札は%n枚です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The stock holds the other %n card(s).</source>
      <translation>
        <numerusform>残りの%n枚が山札になります。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>One card is dealt to each of %n place(s).</source>
      <translation>
        <numerusform>%nか所の位置に1枚ずつ配ります。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans of %n card(s) each.</source>
      <translation>
        <numerusform>扇は{piles}個で、それぞれ%n枚です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns of %n card(s) each.</source>
      <translation>
        <numerusform>列は{piles}本で、それぞれ%n枚です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans, with %n card(s) in all.</source>
      <translation>
        <numerusform>扇は{piles}個で、合わせて%n枚です。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns, with %n card(s) in all.</source>
      <translation>
        <numerusform>列は{piles}本で、合わせて%n枚です。</numerusform>
      </translation>
    </message>
    <message>
      <source>Clear away all the cards that were laid out.</source>
      <translation>場に並んだカードをすべて取り除きます。</translation>
    </message>
    <message>
      <source>A card goes on the discard pile if it is one rank above or below the card there, in any suit.</source>
      <translation>捨て札と数字が1つ違いのカードを、捨て札に出せます。スートは問いません。</translation>
    </message>
    <message>
      <source>King and ace are not neighbours.</source>
      <translation>キングとエースはつながりません。</translation>
    </message>
    <message>
      <source>King and ace are neighbours.</source>
      <translation>キングとエースはつながります。</translation>
    </message>
    <message>
      <source>Two cards leave together if they add up to 13. An ace is 1, a jack 11 and a queen 12.</source>
      <translation>合計が13になる2枚を、ペアで取り除けます。エースは1、ジャックは11、クイーンは12です。</translation>
    </message>
    <message>
      <source>A king leaves alone.</source>
      <translation>キングは1枚で取り除けます。</translation>
    </message>
    <message>
      <source>Discard every card but the aces, and leave one ace in each column.</source>
      <translation>エース以外のカードをすべて捨て、各列にエースを1枚ずつ残します。</translation>
    </message>
    <message>
      <source>A top card is discarded if another column shows a higher card of the same suit. Aces are the highest.</source>
      <translation>一番手前のカードは、ほかの列の一番手前に同じスートのより強いカードがあれば捨てられます。最も強いのはエースです。</translation>
    </message>
    <message>
      <source>Move every card to the foundations.</source>
      <translation>すべてのカードを組札に上げます。</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit, from ace to king.</source>
      <translation>組札には、同じスートでエースからキングまで順に重ねます。</translation>
    </message>
    <message>
      <source>An ace goes to a foundation as soon as it is dealt.</source>
      <translation>エースは、配られるとすぐに組札へ上がります。</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit from the base, and an ace follows a king.</source>
      <translation>組札には、同じスートで開始の数字から順に重ねます。キングの次はエースです。</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit until it shows its hour: a jack at 11 and a queen at 12. An ace follows a king.</source>
      <translation>組札には、その時刻の数字になるまで同じスートで順に重ねます。11時はジャック、12時はクイーンです。キングの次はエースです。</translation>
    </message>
    <message>
      <source>Put each suit in order in a column, from king down to ace.</source>
      <translation>各スートを、列の中でキングからエースまで順に並べます。</translation>
    </message>
    <message>
      <source>A run of one suit from king down to ace leaves the table by itself.</source>
      <translation>同じスートでキングからエースまでそろった連番は、自動で取り除かれます。</translation>
    </message>
    <message>
      <source>A place that starts with the right rank is built up in its suit, three ranks at a time: 4, 7, 10, king; or 3, 6, 9, queen; or 2, 5, 8, jack.</source>
      <translation>正しい数字で始まる位置には、同じスートで数字を3ずつ増やして重ねます。「4、7、10、キング」「3、6、9、クイーン」「2、5、8、ジャック」のいずれかです。</translation>
    </message>
    <message>
      <source>An empty place takes a four in the top row, a three in the second and a two in the third.</source>
      <translation>空いた位置に置けるのは、最上段では4、2段目では3、3段目では2です。</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when empty, and then any card.</source>
      <translation>最下段には、空いている位置にだけ、どのカードでも置けます。</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each place of the bottom row.</source>
      <translation>山札をクリックすると、最下段の各位置に1枚ずつ配られます。</translation>
    </message>
    <message>
      <source>While the stock lasts, it fills an emptied place of the bottom row at once.</source>
      <translation>山札があるうちは、最下段の空いた位置にすぐ補充されます。</translation>
    </message>
    <message>
      <source>Build every place of the top three rows up to a picture, and discard the aces.</source>
      <translation>上の3段のすべての位置を絵札まで重ね、エースは捨てます。</translation>
    </message>
    <message>
      <source>An ace goes to the discard pile.</source>
      <translation>エースは捨て札に出します。</translation>
    </message>
    <message>
      <source>A gap takes the card that is one rank above its left neighbour, in that suit.</source>
      <translation>空所には、左隣と同じスートで数字が1つ大きいカードを置けます。</translation>
    </message>
    <message>
      <source>A gap at the start of a row takes any two.</source>
      <translation>段の先頭の空所には、どのスートの2でも置けます。</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>キングや空所の右にある空所には、何も置けません。</translation>
    </message>
    <message>
      <source>A redeal shuffles the cards that are not settled and deals them again, with a gap after the settled cards of each row.</source>
      <translation>配り直しでは、確定していないカードをシャッフルして配ります。各段の確定したカードの右は空所になります。</translation>
    </message>
    <message>
      <source>Arrange each row in one suit, from the two up to the king.</source>
      <translation>各段を、同じスートで2からキングまで並べます。</translation>
    </message>
    <message>
      <source>A two at the start of a row is settled, and so are the cards that follow it in order.</source>
      <translation>段の先頭の2と、そこから順に続くカードは確定になります。</translation>
    </message>
    <message numerus="yes">
      <source>Each of the %n cell(s) holds one card, which can go to a column or a foundation.</source>
      <translation>
        <numerusform>%n個のセルには1枚ずつ置けます。そのカードは、列か組札へ動かせます。</numerusform>
      </translation>
    </message>
    <message>
      <source>A card is in play once no card covers it.</source>
      <translation>上に何も重なっていないカードを使えます。</translation>
    </message>
    <message>
      <source>A face-down card turns up once it is uncovered.</source>
      <translation>裏向きのカードは、上のカードがなくなると表向きになります。</translation>
    </message>
    <message>
      <source>A foundation card can come back to a column.</source>
      <translation>組札のカードは列に戻せます。</translation>
    </message>
    <message>
      <source>A click on the stock redeals, as often as you like.</source>
      <translation>山札をクリックすると、何度でも配り直せます。</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock redeals, at most %n time(s).</source>
      <translation>
        <numerusform>山札をクリックすると、%n回まで配り直せます。</numerusform>
      </translation>
    </message>
    <message>
      <source>A redeal shuffles all cards but those on the foundations, and deals fans of three.</source>
      <translation>配り直しでは、組札以外のカードをすべてシャッフルし、3枚ずつの扇に配ります。</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It stacks the columns with the first on top, and lays the cards out again in fours, in the order in which they lie.</source>
      <translation>配り直しではシャッフルしません。最初の列が上になるように列を重ね、その順番のまま4枚ずつ並べ直します。</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It picks up each column from its top card down, starting with column 1, and deals the cards in that order and in the opening pattern.</source>
      <translation>配り直しではシャッフルしません。列1から順に、各列を一番手前のカードから集め、その順番で最初と同じ形に配ります。</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock turns %n card(s) onto the waste.</source>
      <translation>
        <numerusform>山札をクリックすると、%n枚がめくり札になります。</numerusform>
      </translation>
    </message>
    <message>
      <source>The top card of the waste can be played.</source>
      <translation>めくり札の一番上のカードを使えます。</translation>
    </message>
    <message>
      <source>You go through the stock only once.</source>
      <translation>山札をめくれるのは1周だけです。</translation>
    </message>
    <message numerus="yes">
      <source>A click on the empty stock turns the waste over, for %n pass(es) in all.</source>
      <translation>
        <numerusform>空の山札をクリックすると、めくり札が山札に戻ります。全部で%n周までです。</numerusform>
      </translation>
    </message>
    <message>
      <source>A click on the empty stock turns the waste over, as often as you like.</source>
      <translation>空の山札をクリックすると、めくり札が山札に戻ります。何周でもできます。</translation>
    </message>
    <message>
      <source>The top card of the stock shows, and can be played.</source>
      <translation>山札の一番上のカードは表向きで、そのまま使えます。</translation>
    </message>
    <message>
      <source>A click on the stock turns one card onto the discard pile, in a single pass.</source>
      <translation>山札をクリックすると、1枚が捨て札にめくられます。山札は1周だけです。</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each column, while cards last.</source>
      <translation>山札をクリックすると、カードがある限り各列に1枚ずつ配られます。</translation>
    </message>
    <message>
      <source>Before a row is dealt, every column must hold a card, unless too few cards are left.</source>
      <translation>段を配るには、すべての列にカードが必要です。残りのカードが足りない場合は例外です。</translation>
    </message>
    <message>
      <source>While the reserve lasts, it fills an emptied column at once.</source>
      <translation>予備札があるうちは、空いた列にすぐ補充されます。</translation>
    </message>
    <message>
      <source>The top card of the reserve can be played.</source>
      <translation>予備札の一番上のカードを使えます。</translation>
    </message>
    <message>
      <source>While the stock lasts, an emptied fan takes three cards from it at once.</source>
      <translation>山札があるうちは、空いた扇にすぐ3枚が補充されます。</translation>
    </message>
  </context>
  <context>
    <name>Saves</name>
    <message>
      <source>No game could be read from it.</source>
      <translation>そこからはゲームを読み込めませんでした。</translation>
    </message>
    <message>
      <source>The game has been recovered up to move {number}.</source>
      <translation>ゲームを{number}手目まで復元しました。</translation>
    </message>
  </context>
  <context>
    <name>SeenStock</name>
    <message>
      <source>Seen Stock</source>
      <extracomment>The title of a narrow panel: the cards of the stock that the player has seen. Keep it short.</extracomment>
      <translation>山札メモ</translation>
    </message>
    <message>
      <source>Up this pass</source>
      <extracomment>Marks the cards that the rest of this pass through the stock will turn up. Keep it short.</extracomment>
      <translation>この周で出る</translation>
    </message>
    <message>
      <source>Up next pass</source>
      <extracomment>Marks the cards that the next pass through the stock will turn up. Keep it short.</extracomment>
      <translation>次の周で出る</translation>
    </message>
    <message>
      <source>Not yet seen</source>
      <translation>まだ見ていない</translation>
    </message>
    <message>
      <source>In the waste</source>
      <translation>めくり札の中</translation>
    </message>
  </context>
  <context>
    <name>SeenStockPanel</name>
    <message>
      <source>On top now</source>
      <extracomment>These three are the key to the marks on the seen stock's cards. Keep them short.</extracomment>
      <translation>今の一番上</translation>
    </message>
  </context>
  <context>
    <name>SeenStockSwitch</name>
    <message>
      <source>The seen stock is open. Tab leads to its cards.</source>
      <translation>山札メモを開きました。Tabでそのカードに移れます。</translation>
    </message>
    <message>
      <source>The seen stock shows only in games with a waste.</source>
      <translation>山札メモは、めくり札のあるゲームでのみ表示されます。</translation>
    </message>
  </context>
  <context>
    <name>SelectDealDialog</name>
    <message>
      <source>Up to 20 digits. The first million numbers give Microsoft's deals.</source>
      <translation>20桁まで入力できます。100万番までは、Microsoft版と同じ配札です。</translation>
    </message>
    <message>
      <source>Up to 20 digits. A number always gives the same deal, as in PySolFC.</source>
      <translation>20桁まで入力できます。同じ番号なら常に同じ配札で、PySolFCとも共通です。</translation>
    </message>
    <message>
      <source>Select Deal Number</source>
      <translation>配札番号の選択</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>配札番号(&amp;N):</translation>
    </message>
  </context>
  <context>
    <name>Settings</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>読み込めた内容はすべて残してあります。</translation>
    </message>
    <message>
      <source>access failed</source>
      <translation>アクセスに失敗しました</translation>
    </message>
  </context>
  <context>
    <name>Slices</name>
    <message>
      <source>Going through your past games...</source>
      <translation>過去のゲームを調べています...</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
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
        <numerusform>裏向き%n枚</numerusform>
      </translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>{pile}、カードなし</translation>
    </message>
    <message>
      <source>settled</source>
      <extracomment>Follows "place 7": its cards are where they must be for a win.</extracomment>
      <translation>確定</translation>
    </message>
    <message>
      <source>covered</source>
      <extracomment>Follows "place 7": that place of a pyramid has other cards on it.</extracomment>
      <translation>ほかのカードの下</translation>
    </message>
    <message>
      <source>Under it: {cards}</source>
      <extracomment>"It" is the card that was just named. {cards} is a list of cards.</extracomment>
      <translation>その下: {cards}</translation>
    </message>
    <message>
      <source>Finished suits: {count}</source>
      <extracomment>Spoken in Spider: the suits that have left the table, as a number.</extracomment>
      <translation>完成したスート: {count}</translation>
    </message>
    <message>
      <source>The foundations are empty</source>
      <translation>組札にカードはありません</translation>
    </message>
    <message>
      <source>Foundations: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>組札: {cards}</translation>
    </message>
    <message>
      <source>With the arrows, from {pile}</source>
      <extracomment>In place of the keys of a move that cannot be typed. {pile} is such as "column 3".</extracomment>
      <translation>矢印キーで、{pile}から</translation>
    </message>
    <message>
      <source>There is no legal move</source>
      <translation>動かせる手はありません</translation>
    </message>
    <message>
      <source>takes nothing</source>
      <extracomment>Follows "place 7, empty".</extracomment>
      <translation>何も置けません</translation>
    </message>
    <message>
      <source>starts with the {rank}</source>
      <extracomment>Of an empty foundation: the rank of its first card. {rank} is such as "queen".</extracomment>
      <translation>{rank}から始まります</translation>
    </message>
    <message>
      <source>takes the {card} from {pile}</source>
      <extracomment>Follows "place 7, empty". {pile} is where that card lies now. {card} is such as "five of clubs".</extracomment>
      <translation>{pile}の{card}を置けます</translation>
    </message>
    <message>
      <source>takes any {rank}</source>
      <extracomment>Follows "column 3, empty". {rank} is such as "queen".</extracomment>
      <translation>どのスートの{rank}でも置けます</translation>
    </message>
    <message>
      <source>gap</source>
      <extracomment>An empty place, in a list of the cards of a row.</extracomment>
      <translation>空所</translation>
    </message>
    <message>
      <source>settled up to the {card}</source>
      <extracomment>The start of a row, which is in order from the two to {card}.</extracomment>
      <translation>{card}まで確定</translation>
    </message>
    <message>
      <source>Places {first} to {last}</source>
      <extracomment>A row of numbered places.</extracomment>
      <translation>位置{first}から{last}</translation>
    </message>
  </context>
  <context>
    <name>Statistics</name>
    <message>
      <source>Played</source>
      <extracomment>Numbers of games.</extracomment>
      <translation>プレイ回数</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>勝利数</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>自力での勝利数</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>勝率</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>現在の連勝・連敗</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>最多連勝</translation>
    </message>
    <message>
      <source>Worst streak</source>
      <translation>最多連敗</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>最短時間</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>最少手数</translation>
    </message>
    <message>
      <source>Accuracy in reviews</source>
      <translation>振り返りでの正確度</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <extracomment>The accuracy as an earlier version measured it. It cannot be compared with today's.</extracomment>
      <translation>バージョン1.1での正確度</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>ベガス累計</translation>
    </message>
    <message>
      <source>{score} after hole {hole}</source>
      <extracomment>Golf: the score of a round so far.</extracomment>
      <translation>{score}（{hole}ホール終了時）</translation>
    </message>
    <message>
      <source>Latest round</source>
      <translation>直近のラウンド</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>ベストラウンド</translation>
    </message>
    <message numerus="yes">
      <source>%n won</source>
      <extracomment>Games won in a row.</extracomment>
      <translation>
        <numerusform>%n連勝</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n lost</source>
      <extracomment>Games lost in a row.</extracomment>
      <translation>
        <numerusform>%n連敗</numerusform>
      </translation>
    </message>
    <message>
      <source>High score</source>
      <translation>ハイスコア</translation>
    </message>
    <message>
      <source>Best score (lowest)</source>
      <translation>ベストスコア（最少）</translation>
    </message>
    <message>
      <source>Vegas high score</source>
      <translation>ベガスのハイスコア</translation>
    </message>
    <message>
      <source>Sum of all Vegas games</source>
      <translation>ベガス全ゲームの合計</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>すべてのゲーム</translation>
    </message>
    <message>
      <source>Too early to say</source>
      <extracomment>These four say whether a habit costs the player less than it did.</extracomment>
      <translation>まだ不明</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>変化なし</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>改善中</translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation>悪化</translation>
    </message>
    <message>
      <source>Habit</source>
      <extracomment>A rule of thumb for good play.</extracomment>
      <translation>定石</translation>
    </message>
    <message>
      <source>Times broken</source>
      <extracomment>How often the player broke a habit.</extracomment>
      <translation>外れた回数</translation>
    </message>
    <message>
      <source>Cost per game</source>
      <translation>1ゲームの損失</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>傾向</translation>
    </message>
    <message>
      <source>Review a game to learn which habits cost you most.</source>
      <translation>ゲームを振り返ると、どの定石で最も損をしているかがわかります。</translation>
    </message>
    <message>
      <source>No mistake in your reviewed games broke a habit.</source>
      <translation>振り返ったゲームに、定石から外れたミスはありません。</translation>
    </message>
    <message>
      <source>Reviewed games: {count}. The cost is in points of your chance of winning. A trend needs {least} reviewed games.</source>
      <translation>振り返ったゲーム: {count}。損失は勝率のポイント数です。傾向を出すには、{least}ゲームの振り返りが必要です。</translation>
    </message>
  </context>
  <context>
    <name>StatisticsDialog</name>
    <message>
      <source>Figure</source>
      <extracomment>A column: what is counted.</extracomment>
      <translation>項目</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>値</translation>
    </message>
    <message>
      <source>Your win rate is charted here once you have played two games.</source>
      <translation>2回プレイすると、ここに勝率のグラフが表示されます。</translation>
    </message>
    <message>
      <source>Win rate over time</source>
      <translation>勝率の推移</translation>
    </message>
    <message>
      <source>Review a game to learn how accurately you played it. Each reviewed game is charted here.</source>
      <translation>ゲームを振り返ると、プレイの正確度がわかります。振り返ったゲームは、ここにグラフで表示されます。</translation>
    </message>
    <message>
      <source>Accuracy of your reviewed games</source>
      <translation>振り返ったゲームの正確度</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <translation>バージョン1.1での正確度</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>読み込み中...</translation>
    </message>
    <message>
      <source>Games: {count}</source>
      <translation>ゲーム数: {count}</translation>
    </message>
    <message>
      <source>This game cannot be replayed: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>このゲームは再現できません: {reason}</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>CSVにエクスポート</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>CSVファイル (*.csv)</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>リセット</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}, under all its rules? A running total or scorecard starts afresh too. This cannot be undone.

Your past games, your secret words and the Hall of Fame are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>{game}の統計を、すべてのルールについてリセットしますか？累計やスコアカードも最初からになります。この操作は元に戻せません。

過去のゲーム、合言葉、殿堂は残ります。</translation>
    </message>
    <message>
      <source>Reset the Vegas total of {game} to nothing? A deal that is still in play keeps its cost and its winnings.

Your other statistics are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>{game}のベガス累計をゼロに戻しますか？プレイ中の配札の参加料と賞金は残ります。

ほかの統計は残ります。</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>統計</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>ゲーム(&amp;G):</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>ゲーム</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>ルール(&amp;U):</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>ルール</translation>
    </message>
    <message>
      <source>&amp;Summary</source>
      <translation>概要(&amp;S)</translation>
    </message>
    <message>
      <source>Reset &amp;Vegas Total...</source>
      <translation>ベガス累計をリセット(&amp;V)...</translation>
    </message>
    <message>
      <source>Set the running total to nothing, and keep the other statistics</source>
      <translation>累計をゼロに戻します。ほかの統計は残ります</translation>
    </message>
    <message>
      <source>Rese&amp;t Statistics...</source>
      <translation>統計をリセット(&amp;T)...</translation>
    </message>
    <message>
      <source>Start this game's statistics afresh</source>
      <translation>このゲームの統計を最初から取り直します</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>履歴(&amp;H)</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>過去のゲーム</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>振り返り(&amp;R)...</translation>
    </message>
    <message>
      <source>Step through this game move by move</source>
      <translation>このゲームを1手ずつたどります</translation>
    </message>
    <message>
      <source>&amp;Play Deal Again</source>
      <translation>もう一度プレイ(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>CSVに書き出す(&amp;E)...</translation>
    </message>
    <message>
      <source>Save the games listed here for a spreadsheet</source>
      <translation>一覧のゲームを表計算ソフト用に保存します</translation>
    </message>
    <message>
      <source>&amp;Accuracy</source>
      <translation>正確度(&amp;A)</translation>
    </message>
    <message>
      <source>Ha&amp;bits</source>
      <translation>定石(&amp;B)</translation>
    </message>
    <message>
      <source>Habits that your mistakes broke</source>
      <translation>ミスで外れた定石</translation>
    </message>
    <message>
      <source>Show an E&amp;xample</source>
      <extracomment>Opens the help page of the chosen habit.</extracomment>
      <translation>例を見る(&amp;X)</translation>
    </message>
    <message>
      <source>A&amp;ll Games</source>
      <translation>すべてのゲーム(&amp;L)</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>すべてのゲーム</translation>
    </message>
  </context>
  <context>
    <name>StatusBar</name>
    <message>
      <source>Winnable: don't know</source>
      <translation>勝ち筋: 不明</translation>
    </message>
    <message>
      <source>Score: {score}</source>
      <translation>スコア: {score}</translation>
    </message>
    <message>
      <source>Time: {time}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>時間: {time}</translation>
    </message>
    <message>
      <source>Moves: {count}</source>
      <translation>手数: {count}</translation>
    </message>
    <message>
      <source>Since launch: {wins} won, {losses} lost</source>
      <extracomment>The games since the program was started. Keep it short; "won: 3" will do.</extracomment>
      <translation>起動後: {wins}勝{losses}敗</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>ゲーム終了</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>練習</translation>
    </message>
    <message>
      <source>Mystery deal {number}</source>
      <translation>ミステリー第{number}戦</translation>
    </message>
    <message>
      <source>Goal</source>
      <extracomment>The game on the table is a deal with a task.</extracomment>
      <translation>目標</translation>
    </message>
    <message>
      <source>Daily Deal</source>
      <translation>日替わり配札</translation>
    </message>
    <message>
      <source>Move from:</source>
      <extracomment>The prompts of a typed move. A pile's key follows each.</extracomment>
      <translation>移動元:</translation>
    </message>
    <message>
      <source>Move to:</source>
      <translation>移動先:</translation>
    </message>
    <message>
      <source>This deal: {score}   Vegas total: {total}</source>
      <extracomment>Both are sums of money. Keep it short.</extracomment>
      <translation>今回: {score}   ベガス累計: {total}</translation>
    </message>
  </context>
  <context>
    <name>Summary</name>
    <message>
      <source>You win the Daily Deal!</source>
      <translation>日替わり配札に勝利！</translation>
    </message>
    <message numerus="yes">
      <source>%n new award(s)!</source>
      <translation>
        <numerusform>新しい実績を%n個獲得！</numerusform>
      </translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>目標達成！</translation>
    </message>
    <message>
      <source>The task was: {task}</source>
      <extracomment>Under "Goal met!". {task} is one or two sentences, such as "Win the game."</extracomment>
      <translation>課題: {task}</translation>
    </message>
    <message>
      <source>The goal was not met: {task}</source>
      <extracomment>{task} is one or two sentences, such as "Win the game. Use at most 90 moves."</extracomment>
      <translation>目標は達成できませんでした: {task}</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <extracomment>Under a number: the days running on which a challenge was won.</extracomment>
      <translation>連続日数</translation>
    </message>
    <message>
      <source>Next &amp;Challenge</source>
      <translation>次のチャレンジ(&amp;C)</translation>
    </message>
    <message>
      <source>Every challenge of the day is done!</source>
      <translation>この日のチャレンジをすべて達成！</translation>
    </message>
    <message>
      <source>Next: {goal}, in {game}.</source>
      <extracomment>Such as "Next: Easy Goal, in Yukon." {game} is such as "Klondike".</extracomment>
      <translation>次は{game}の「{goal}」です。</translation>
    </message>
    <message>
      <source>Next: the Daily Puzzle.</source>
      <translation>次は日替わり問題です。</translation>
    </message>
    <message>
      <source>Next: the Daily Deal of {game}.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>次は{game}の日替わり配札です。</translation>
    </message>
    <message>
      <source>Next is deal {number} of {count} of the mystery.</source>
      <translation>次はミステリーの第{number}戦（全{count}戦）です。</translation>
    </message>
    <message>
      <source>Next &amp;Deal</source>
      <translation>次の配札(&amp;D)</translation>
    </message>
    <message>
      <source>The mystery is solved: the month's word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>ミステリー解決！この月の合言葉は「{word}」です。</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>新しい配札(&amp;D)</translation>
    </message>
    <message>
      <source>It does not count as your win.</source>
      <translation>あなたの勝ちにはなりません。</translation>
    </message>
    <message>
      <source>Practice gives no result and no secret word.</source>
      <translation>練習は成績に入らず、合言葉ももらえません。</translation>
    </message>
    <message>
      <source>The score includes a time bonus of {bonus}.</source>
      <translation>スコアにはタイムボーナス{bonus}点が含まれます。</translation>
    </message>
    <message>
      <source>Your secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>合言葉は「{word}」です。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>手数</translation>
    </message>
    <message>
      <source>This deal</source>
      <translation>今回</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>ベガス累計</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>スコア</translation>
    </message>
    <message>
      <source>Cards cleared: {done} of {needed}.</source>
      <translation>片付けたカードは{needed}枚中{done}枚です。</translation>
    </message>
    <message>
      <source>Cards in place: {done} of {needed}.</source>
      <translation>所定の位置のカード: {needed}枚中{done}枚。</translation>
    </message>
    <message>
      <source>Hole {number}: {score}</source>
      <extracomment>As in golf: the score of one deal of a round of the game Golf.</extracomment>
      <translation>第{number}ホール: {score}</translation>
    </message>
    <message>
      <source>The coach has finished.</source>
      <translation>コーチが仕上げました。</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>ゲーム終了</translation>
    </message>
    <message>
      <source>Solved!</source>
      <extracomment>The headline for a win in practice.</extracomment>
      <translation>クリア！</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>あなたの勝ち！</translation>
    </message>
    <message>
      <source>Your first win at this game!</source>
      <translation>このゲームで初勝利！</translation>
    </message>
    <message>
      <source>Your best time!</source>
      <translation>最短時間を更新！</translation>
    </message>
    <message>
      <source>Your fewest moves!</source>
      <translation>最少手数を更新！</translation>
    </message>
    <message>
      <source>Your best score!</source>
      <translation>ベストスコアを更新！</translation>
    </message>
    <message>
      <source>Your longest streak!</source>
      <translation>連勝記録を更新！</translation>
    </message>
    <message>
      <source>Your best round!</source>
      <translation>ベストラウンドを更新！</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>連勝数</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>勝率</translation>
    </message>
    <message>
      <source>You cleared the hole!</source>
      <translation>ホールをクリア！</translation>
    </message>
    <message>
      <source>Next &amp;Hole</source>
      <translation>次のホール(&amp;H)</translation>
    </message>
    <message>
      <source>The round stands at {total}, against a par of {par}.</source>
      <extracomment>Golf: {total} is the score so far, and {par} the score to beat.</extracomment>
      <translation>ここまで、パー{par}に対してスコアは{total}です。</translation>
    </message>
    <message>
      <source>New Roun&amp;d</source>
      <translation>新しいラウンド(&amp;D)</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>ラウンド終了。パー{par}に対して、スコアは{total}です。</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>ベストラウンド</translation>
    </message>
    <message>
      <source>{label}: {value}</source>
      <extracomment>A figure in a line of text, such as "Moves: 87".</extracomment>
      <translation>{label}: {value}</translation>
    </message>
    <message>
      <source>New award: {award}</source>
      <translation>新しい実績: {award}</translation>
    </message>
  </context>
  <context>
    <name>SummaryDialog</name>
    <message>
      <source>Go on to the next challenge (Y)</source>
      <translation>次のチャレンジに進みます (Y)</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>プレイを続ける</translation>
    </message>
    <message>
      <source>It proves that you won this deal, and goes on your Report Card.</source>
      <translation>この配札に勝った証として、成績表に記されます。</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The rows and the last column of a golf scorecard.</extracomment>
      <translation>ホール</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>合計</translation>
    </message>
    <message>
      <source>Par</source>
      <translation>パー</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>スコア</translation>
    </message>
    <message>
      <source>Game Summary</source>
      <translation>ゲームの結果</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>新しい配札(&amp;D)</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options (Y)</source>
      <translation>同じオプションで新しくカードを配ります (Y)</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>元の配札に戻る(&amp;B)</translation>
    </message>
    <message>
      <source>Take up the deal that was set aside</source>
      <translation>中断した配札を再開します</translation>
    </message>
    <message>
      <source>Re&amp;play</source>
      <translation>最初から(&amp;P)</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>同じ配札を最初からプレイします</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>振り返り(&amp;R)</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>このゲームをコーチと振り返ります</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Leave the table as it is (N)</source>
      <translation>テーブルをそのままにします (N)</translation>
    </message>
  </context>
  <context>
    <name>Table</name>
    <message>
      <source>Streak: {count}</source>
      <extracomment>Cards played since the last draw. Keep it short.</extracomment>
      <translation>連鎖: {count}</translation>
    </message>
    <message>
      <source>Base rank: {symbol}</source>
      <extracomment>The rank that the foundations start with, as a card shows it: 7 or Q.</extracomment>
      <translation>開始の数字: {symbol}</translation>
    </message>
    <message>
      <source>Redeals used: {count}</source>
      <extracomment>Under the stock: how many redeals were made. Keep it short.</extracomment>
      <translation>配り直し: {count}回</translation>
    </message>
    <message>
      <source>Redeals left: {count}</source>
      <extracomment>Under the stock. Keep it short.</extracomment>
      <translation>配り直し: 残り{count}</translation>
    </message>
    <message>
      <source>Pass {number} of {limit}</source>
      <translation>{number}周目/全{limit}周</translation>
    </message>
    <message>
      <source>Pass {number}</source>
      <extracomment>Under the stock: which time through it this is. Keep it short.</extracomment>
      <translation>{number}周目</translation>
    </message>
    <message>
      <source>Rows left: {count}</source>
      <extracomment>The rows of cards that can still be dealt. Keep it short.</extracomment>
      <translation>残り{count}段</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The headings of a golf scorecard. They have room for about six letters.</extracomment>
      <translation>ホール</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>スコア</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>合計</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>カードテーブル</translation>
    </message>
    <message>
      <source>Easy deal</source>
      <extracomment>The grade of the deal, in a corner of the table.</extracomment>
      <translation>初級の配札</translation>
    </message>
    <message>
      <source>Medium deal</source>
      <translation>中級の配札</translation>
    </message>
    <message>
      <source>Hard deal</source>
      <translation>上級の配札</translation>
    </message>
  </context>
  <context>
    <name>Table colours</name>
    <message>
      <source>Baize green</source>
      <translation>ラシャの緑</translation>
    </message>
    <message>
      <source>Midnight blue</source>
      <translation>濃紺</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>ワインレッド</translation>
    </message>
    <message>
      <source>Classic green</source>
      <translation>定番の緑</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>青緑</translation>
    </message>
    <message>
      <source>Plum</source>
      <translation>プラム</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>スレート</translation>
    </message>
    <message>
      <source>Leather</source>
      <translation>レザー</translation>
    </message>
    <message>
      <source>Oak</source>
      <extracomment>The wood.</extracomment>
      <translation>オーク</translation>
    </message>
    <message>
      <source>Mahogany</source>
      <translation>マホガニー</translation>
    </message>
    <message>
      <source>Black marble</source>
      <translation>黒大理石</translation>
    </message>
    <message>
      <source>Green marble</source>
      <translation>緑大理石</translation>
    </message>
  </context>
  <context>
    <name>TableView</name>
    <message>
      <source>Paused</source>
      <translation>一時停止中</translation>
    </message>
    <message>
      <source>Click or press any key to go on.</source>
      <translation>クリックするか、何かキーを押すと再開します。</translation>
    </message>
  </context>
  <context>
    <name>Teacher</name>
    <message>
      <source>Start Again</source>
      <translation>最初から</translation>
    </message>
    <message>
      <source>End Lesson</source>
      <translation>レッスン終了</translation>
    </message>
    <message>
      <source>The lesson goes another way. Undo your move, or start again.</source>
      <translation>レッスンの手順とは違う手です。元に戻すか、最初からやり直してください。</translation>
    </message>
    <message>
      <source>Well done! {closing} You can play on with these cards.</source>
      <extracomment>{closing} is the lesson's last advice, in whole sentences.</extracomment>
      <translation>よくできました！{closing}このままプレイを続けられます。</translation>
    </message>
    <message>
      <source>Step {number} of {count}. {task} (Keys: {keys})</source>
      <extracomment>{keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>ステップ{number}/{count}: {task}（キー: {keys}）</translation>
    </message>
    <message>
      <source>Watch the coach play on, as far as the next rule.</source>
      <translation>次のルールの場面まで、コーチのプレイを見ましょう。</translation>
    </message>
  </context>
  <context>
    <name>Tile</name>
    <message>
      <source>Done</source>
      <extracomment>For a screen reader, of a deal, a goal or a puzzle.</extracomment>
      <translation>達成済み</translation>
    </message>
  </context>
  <context>
    <name>TodayDialog</name>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n日連続</numerusform>
      </translation>
    </message>
    <message>
      <source>Start a streak</source>
      <translation>連続記録を始めよう</translation>
    </message>
    <message>
      <source>Your best: {best}</source>
      <translation>最長記録: {best}日</translation>
    </message>
    <message>
      <source>Daily Puzzle</source>
      <translation>日替わり問題</translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>月替わりミステリー</translation>
    </message>
    <message>
      <source>Extra Mystery</source>
      <translation>番外ミステリー</translation>
    </message>
    <message>
      <source>Done: {done} of {count}</source>
      <translation>達成: {done} / {count}</translation>
    </message>
    <message>
      <source>Finish any one to win the day.</source>
      <translation>どれか1つ達成すれば、その日は勝ちです。</translation>
    </message>
    <message>
      <source>{game}: {won} of {count}</source>
      <extracomment>How many of a mystery's deals are won, such as "Golf: 2 of 5". {game} is such as "Klondike".</extracomment>
      <translation>{game}: {won} / {count}</translation>
    </message>
    <message>
      <source>Still sealed</source>
      <extracomment>Of a mystery's envelope.</extracomment>
      <translation>未開封</translation>
    </message>
    <message>
      <source>&amp;Awards: {earned} of {count}</source>
      <translation>実績(&amp;A): {earned} / {count}</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>今日のチャレンジ</translation>
    </message>
    <message>
      <source>Daily Deals</source>
      <translation>日替わり配札</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>目標</translation>
    </message>
    <message>
      <source>Puzzle and Mysteries</source>
      <translation>問題とミステリー</translation>
    </message>
    <message>
      <source>&amp;Calendar</source>
      <translation>カレンダー(&amp;C)</translation>
    </message>
    <message>
      <source>Every player gets the same challenges, and each can be done. Past days stay open.</source>
      <translation>チャレンジは全員共通で、どれも達成できます。過去の日にも挑戦できます。</translation>
    </message>
    <message>
      <source>&amp;Awards</source>
      <translation>実績(&amp;A)</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Toolbar</source>
      <translation>ツールバー</translation>
    </message>
  </context>
  <context>
    <name>Training</name>
    <message>
      <source>Training goes on from a spare copy.</source>
      <translation>トレーニングは予備のコピーから続けます。</translation>
    </message>
    <message>
      <source>Training starts afresh.</source>
      <translation>トレーニングは最初から始めます。</translation>
    </message>
  </context>
  <context>
    <name>TrendChart</name>
    <message>
      <source>{rate} on {day}</source>
      <extracomment>A percentage and a date.</extracomment>
      <translation>{day}: {rate}</translation>
    </message>
    <message>
      <source>game {number}</source>
      <extracomment>On a chart's axis: the first game is game 1.</extracomment>
      <translation>{number}戦目</translation>
    </message>
  </context>
  <context>
    <name>TutorDialog</name>
    <message>
      <source>Tutor</source>
      <extracomment>The coach that stops the player at a mistake.</extracomment>
      <translation>チューター</translation>
    </message>
    <message>
      <source>&amp;Take It Back</source>
      <extracomment>It is the move that the tutor objects to.</extracomment>
      <translation>手を戻す(&amp;T)</translation>
    </message>
    <message>
      <source>Show a &amp;Better Move</source>
      <extracomment>It also takes the move back.</extracomment>
      <translation>より良い手を見る(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Keep My Move</source>
      <extracomment>Play the move in spite of the tutor.</extracomment>
      <translation>このまま進める(&amp;K)</translation>
    </message>
  </context>
  <context>
    <name>TutorSwitch</name>
    <message>
      <source>The tutor is thinking...</source>
      <translation>チューターが考えています...</translation>
    </message>
    <message>
      <source>The tutor is on. It speaks only at a mistake.</source>
      <translation>チューターをオンにしました。悪手のときだけ声をかけます。</translation>
    </message>
    <message>
      <source>A better line: {moves}.</source>
      <extracomment>{moves} is a list, such as "Draw; five of clubs to column 3".</extracomment>
      <translation>より良い手順: {moves}。</translation>
    </message>
    <message>
      <source>Your move has been taken back. {why}</source>
      <extracomment>{why} is a sentence or two on what was wrong with the move.</extracomment>
      <translation>手を元に戻しました。{why}</translation>
    </message>
    <message>
      <source>The tutor could not judge that move.</source>
      <translation>チューターはこの手を判定できませんでした。</translation>
    </message>
  </context>
  <context>
    <name>Why</name>
    <message>
      <source>You passed up a tempting move: {move}.</source>
      <extracomment>Praise. {move} is "five of clubs to column 3" or the like. A sentence on its fault follows.</extracomment>
      <translation>つい選びたくなる「{move}」を見送りました。</translation>
    </message>
    <message>
      <source>The rest of the stock can be seen first, at no cost.</source>
      <translation>先に山札の残りを見ても、損はありません。</translation>
    </message>
    <message>
      <source>Playing the {card} can wait until more cards have shown.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を動かすのは、もっとカードを見てからでもかまいません。</translation>
    </message>
    <message>
      <source>The {card} covers the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card}が{pile}の{other}をふさぎます。</translation>
    </message>
    <message>
      <source>The {card} is of more use in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card}は{pile}にあるほうが役に立ちます。</translation>
    </message>
    <message>
      <source>That plays the {card} before the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{other}より先に{card}を動かしています。</translation>
    </message>
    <message>
      <source>That plays the {card} too soon.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を動かすのはまだ早すぎます。</translation>
    </message>
    <message>
      <source>That turns the stock at the wrong time.</source>
      <translation>山札をめくるタイミングがよくありません。</translation>
    </message>
    <message>
      <source>After that, no card can move.</source>
      <translation>そのあとは、動かせるカードがなくなります。</translation>
    </message>
    <message>
      <source>The better way joins the {card} to the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>より良い手順では、{card}を{other}につなげます。</translation>
    </message>
    <message>
      <source>The {card} is holding up the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}が予備札をせき止めています。</translation>
    </message>
    <message>
      <source>Moving the {card} would free a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を動かせば、セルが1つ空きます。</translation>
    </message>
    <message>
      <source>The {card} lies on a hidden card in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card}は{pile}の裏向きのカードの上にあります。</translation>
    </message>
    <message>
      <source>The {card} lies over the {other}, which its foundation needs next.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}が、組札に次に必要な{other}の上にあります。</translation>
    </message>
    <message>
      <source>Moving the {card} would make room for a reserve card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を動かせば、予備札を出す場所ができます。</translation>
    </message>
    <message>
      <source>Moving the {card} would empty {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card}を動かせば、{pile}が空きます。</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to the foundation.</source>
      <extracomment>"Otherwise" is: without the weaker move, which the sentence before has described. {card} is such as "five of clubs".</extracomment>
      <translation>そうしなければ、{card}を組札に上げられます。</translation>
    </message>
    <message>
      <source>Otherwise the {card} could be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>そうしなければ、{card}を出せます。</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go on the {other}.</source>
      <extracomment>{other} is the card on which it would be built. {card} is such as "five of clubs".</extracomment>
      <translation>そうしなければ、{card}を{other}の上に置けます。</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>そうしなければ、{card}を{pile}に置けます。</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>より良い手順では、{card}をめくって組札に上げられます。</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>より良い手順では、{card}をめくって{pile}に置けます。</translation>
    </message>
    <message>
      <source>The better way reaches the {card} in the stock.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>より良い手順では、山札の{card}に手が届きます。</translation>
    </message>
    <message>
      <source>The better way completes a suit.</source>
      <extracomment>"The better way" is the line of play that the coach prefers.</extracomment>
      <translation>より良い手順では、スートが1つ完成します。</translation>
    </message>
    <message>
      <source>The better way gets the {card} off the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>より良い手順では、予備札の{card}を出せます。</translation>
    </message>
    <message>
      <source>The better way turns up a hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>より良い手順では、{pile}の裏向きのカードが開きます。</translation>
    </message>
    <message>
      <source>The better way brings the {card} to its final place.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>より良い手順では、{card}が最終的な位置に収まります。</translation>
    </message>
    <message>
      <source>The better way digs the {card} out of {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>より良い手順では、{pile}から{card}を掘り出せます。</translation>
    </message>
    <message>
      <source>The better way empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>より良い手順では、{pile}が空きます。</translation>
    </message>
    <message>
      <source>After that, the {card} can never reach the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>そのあとは、{card}をもう組札に上げられません。</translation>
    </message>
    <message>
      <source>After that, the {card} can never be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>そのあとは、{card}をもう出せません。</translation>
    </message>
    <message>
      <source>In a column, the {card} would be a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}は、列にあれば{other}の置き場所になります。</translation>
    </message>
    <message>
      <source>That gives up the {card}, the only place for the {other}.</source>
      <extracomment>"That" is the weaker move. {other} could be built on {card}.</extracomment>
      <translation>これでは、{other}の唯一の置き場所である{card}を失います。</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>これでは、{card}を{other}の置き場所に使えなくなります。</translation>
    </message>
    <message>
      <source>The new row covers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>新しい段が{card}をふさぎます。</translation>
    </message>
    <message>
      <source>That draws past the {card}, and more draws will not bring it back.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>これでは{card}を通り過ぎてしまい、めくり続けても戻ってきません。</translation>
    </message>
    <message>
      <source>Taking the {card} changes the draws, so that the {other} no longer shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top of the waste. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}を取るとめくる区切りがずれて、{other}が出てこなくなります。</translation>
    </message>
    <message>
      <source>Taking the {card} now makes the later draws skip the {other}.</source>
      <extracomment>With three cards to a draw. The better line plays other cards first. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>今{card}を取ると、この先めくっても{other}が出てこなくなります。</translation>
    </message>
    <message>
      <source>With the {card} on it, the {other} heads a run that is too long to move.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}を重ねると、{other}からの連番が長すぎて動かせなくなります。</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card}が{pile}の{other}の邪魔になります。</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}, as mixed suits cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>違うスートはまとめて動かせないため、{card}が{pile}の{other}を動けなくします。</translation>
    </message>
    <message>
      <source>That uses up the {card}, a partner for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>これでは、{other}のペアになる{card}を使ってしまいます。</translation>
    </message>
    <message>
      <source>The {card} uses up the {under}, which could take the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{other}を出せるはずの{under}を、{card}で使ってしまいます。</translation>
    </message>
    <message>
      <source>Playing the {card} would turn up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を出せば、裏向きのカードが開きます。</translation>
    </message>
    <message>
      <source>Playing the {card} would uncover the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}を出せば、下から{other}が出てきます。</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, which its twin deeper in {pile} needs.</source>
      <extracomment>Its twin is the same card of another pack, and could be built on {other}. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{pile}の奥にある同じカードに必要な{other}を、{card}がふさいでしまいます。</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from its twin in {source}.</source>
      <extracomment>Its twin is the same card of another pack. {source} is another column. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{source}にある同じカードが使える{pile}の場所を、{card}が取ってしまいます。</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which the {other} could use.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{other}に使える{pile}を、{card}が埋めてしまいます。</translation>
    </message>
    <message>
      <source>The {card} takes the only place for the {other}, in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{pile}にある{other}の唯一の置き場所を、{card}が取ってしまいます。</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{pile}にある{other}の置き場所を、{card}が取ってしまいます。</translation>
    </message>
    <message>
      <source>The {card} could join the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}は、同じスートの{other}につなげられます。</translation>
    </message>
    <message>
      <source>The {card} lies on more hidden cards than the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}の下には、{other}の下より多くの裏向きのカードがあります。</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{other}に必要なセルを、{card}がふさいでしまいます。</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed to move the {other} with its run.</source>
      <extracomment>In FreeCell, a run can move only through empty cells and columns. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{other}を連番ごと動かすのに必要なセルを、{card}がふさいでしまいます。</translation>
    </message>
    <message>
      <source>The {card} fills the last cell, and then no card can move.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}が最後のセルを埋め、動かせるカードがなくなります。</translation>
    </message>
    <message>
      <source>That deals a row before the {card} has been moved.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を動かす前に、新しい段を配っています。</translation>
    </message>
    <message>
      <source>That draws before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を使う前に、山札をめくっています。</translation>
    </message>
    <message>
      <source>That redeals before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}を使う前に、配り直しています。</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>これでは、{card}をまだ出ていないカードの置き場所に使えなくなります。</translation>
    </message>
    <message>
      <source>Moving the {card} empties {pile}, but no king is ready to use it.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card}を動かすと{pile}が空きますが、そこに置けるキングがまだありません。</translation>
    </message>
    <message>
      <source>That turns up no card, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>この手ではカードが開きませんが、{card}を動かせば開きます。</translation>
    </message>
    <message>
      <source>That takes no card off the reserve, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>この手では予備札が減りませんが、{card}を動かせば減ります。</translation>
    </message>
    <message>
      <source>That digs in {source}, but {pile} hides fewer cards and can be emptied sooner.</source>
      <extracomment>{source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>{source}を掘っていますが、{pile}のほうが裏向きのカードが少なく、早く空けられます。</translation>
    </message>
    <message>
      <source>That misses an empty column.</source>
      <translation>これでは、列を空ける機会を逃します。</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which could take any card.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>どのカードでも置ける{pile}を、{card}が埋めてしまいます。</translation>
    </message>
    <message>
      <source>That parts the {card} from the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>これでは、{card}が同じスートの{other}から離れてしまいます。</translation>
    </message>
    <message>
      <source>The {card} lands on the {other}, of another suit, so they cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card}が違うスートの{other}に重なるため、まとめて動かせません。</translation>
    </message>
    <message>
      <source>That misses a longer run of one suit.</source>
      <translation>これでは、同じスートの連番を伸ばす機会を逃します。</translation>
    </message>
    <message>
      <source>The {card} buries the {other}, which its foundation needs soon.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>もうすぐ組札に必要な{other}が、{card}の下に埋もれます。</translation>
    </message>
    <message>
      <source>The {card} ties up a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}がセルを1つふさぎます。</translation>
    </message>
    <message>
      <source>The {card} fills the last free cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card}が最後の空いたセルを埋めてしまいます。</translation>
    </message>
    <message>
      <source>That leaves the {other} buried, though its foundation needs it soon.</source>
      <extracomment>{other} is a second card.</extracomment>
      <translation>これでは、もうすぐ組札に必要な{other}が埋もれたままです。</translation>
    </message>
    <message>
      <source>That makes a shorter run than the {card}, which the {other} can follow.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>これでは、{other}を続けて出せる{card}よりも、連続が短くなります。</translation>
    </message>
    <message>
      <source>That plays the {card} before you have seen the whole stock, though looking is free.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>山札を全部見る前に{card}を動かしています。見るだけなら損はありません。</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>まだ出ていないカードの置き場所になる{other}を、{card}がふさぎます。</translation>
    </message>
  </context>
  <context>
    <name>WinCalendar</name>
    <message>
      <source>Day</source>
      <translation>日</translation>
    </message>
  </context>
  <context>
    <name>_Plaques</name>
    <message>
      <source>Earned</source>
      <extracomment>Of an award.</extracomment>
      <translation>獲得済み</translation>
    </message>
  </context>
  <context>
    <name>_Preview</name>
    <message>
      <source>Reading...</source>
      <translation>読み込み中...</translation>
    </message>
  </context>
</TS>
