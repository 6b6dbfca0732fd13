"""The colours of a first launch. Like the table's, they are the same in light and dark windows."""

TILE, LIT_TILE, GOLD = "#243755", "#2f476e", "#ffd35c"

STYLE_SHEET = f"""
QDialog {{ background: qlineargradient(x2: 0, y2: 1, stop: 0 #1b2b45, stop: 1 #0d1626); }}
QWidget {{ color: white; selection-color: #15161a; selection-background-color: {GOLD}; }}
QScrollArea, QScrollArea > * > QWidget, QListWidget {{ background: transparent; border: none; }}
QLabel#question {{ padding: 4px; }}
QLabel#note, QLabel#summary {{ color: #ccd6e6; }}
QComboBox QAbstractItemView, QToolTip, QMenu {{ background: {TILE}; }}
QLineEdit, QComboBox, QPushButton, QRadioButton {{
    background: {TILE}; border: 2px solid {LIT_TILE}; border-radius: 8px; padding: 6px;
}}
QLineEdit {{ placeholder-text-color: #aebbd1; }}
QPushButton, QRadioButton {{ min-height: 28px; font-weight: bold; }}
QPushButton {{ min-width: 6em; }}
QPushButton:hover, QRadioButton:hover {{ background: {LIT_TILE}; }}
QPushButton:default {{ background: {GOLD}; border-color: {GOLD}; color: #15161a; }}
QRadioButton::indicator {{
    width: 12px; height: 12px; border: 2px solid #aebbd1; border-radius: 8px;
}}
QRadioButton::indicator:checked {{ background: {GOLD}; border-color: {GOLD}; }}
QRadioButton:checked {{ border-color: {GOLD}; }}
QLineEdit:focus, QComboBox:focus, QPushButton:focus, QRadioButton:focus {{
    border-color: white; outline: none;
}}
QScrollBar {{ background: {TILE}; width: 12px; border-radius: 6px; }}
QScrollBar::handle {{ background: #7186a8; min-height: 44px; border-radius: 6px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
