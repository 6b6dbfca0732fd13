<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>invalid.solonqt.SolonQt</id>
  <name>SolonQt</name>
  <summary>Solitaire with a solver as your coach</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The SolonQt developers</developer_name>
  <description>
    <p>
      Thirty-four solitaire games in a classic window, among them Klondike, Canfield, FreeCell,
      Spider, Pyramid, TriPeaks, Golf, Yukon and Forty Thieves. Play with the mouse or type your
      moves, and undo as far as you like.
    </p>
    <p>
      A coach gives hints, tells your chances of winning, and reviews each game to tell mistakes
      from bad luck.
    </p>
  </description>
  <launchable type="desktop-id">solonqt.desktop</launchable>
  <provides>
    <binary>solonqt</binary>
    <mediatype>application/x-solonqt-game</mediatype>
    <mediatype>application/x-solonqt-report-card</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-31">
      <description>
        <ul>
          <li>Twenty-five new games</li>
          <li>A tutor and puzzles that teach good habits</li>
          <li>Daily goals, monthly medals and awards</li>
          <li>A dark theme, new tables and cards, and the decks of KDE, Aisleriot and PySolFC</li>
        </ul>
      </description>
    </release>
    <release version="1.1.0" date="2026-12-25T21:33:14Z"/>
    <release version="1.0.0" date="2026-12-25T08:32:29Z"/>
  </releases>
</component>
