<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-solonqt-game">
    <comment>SolonQt game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="solonqt"/>
    <glob pattern="*.solon"/>
    <magic>
      <match type="string" offset="0" value="solonqt 1"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-solonqt-report-card">
    <comment>SolonQt Report Card</comment>
    <sub-class-of type="text/plain"/>
    <icon name="solonqt"/>
    <glob pattern="*.soloncard"/>
  </mime-type>
</mime-info>
