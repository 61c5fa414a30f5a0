"""The words that art programs and artists give to layers, in the programs' main languages.

Each list has a line or two for each language: English, German, French, Spanish, Italian, Portuguese, Polish, Russian
and Ukrainian, Dutch, Czech, Japanese, Chinese and Korean.
"""

import re


def key_of(name: str) -> str:
    """A name's letters alone, since programs and their exports differ in spaces, hyphens and numbers."""
    return re.sub(r"[\W\d_]+", "", name.lower())


def _names(text: str) -> frozenset[str]:
    return frozenset(map(key_of, re.split(r"[,\n]", text))) - {""}


DEFAULT_NAMES = _names(
    """
    root, foreground, fg, characters, props, sprites, scene, art, artwork, level, board, unnamed, bitmap, raster
    color fill, colour fill, gradient fill, pattern fill, smart object, vector smart object, generative fill
    floating selection, dropped buffer, clipboard, inserted image, from selection, combined shape, clip path group
    imported layers, rectangle path, empty text layer, boolean operation, layer folder, custom shape, polyline
    ebene, neue ebene, gruppe, ebenengruppe, ordner, form, pfad, zusammengesetzter pfad, rechteck, objekt, unbenannt
    abgerundetes rechteck, zeichenfläche, farbfüllung, verlaufsfüllung, musterfüllung, smartobjekt, vektor-smartobjekt
    eingefügte ebene, schwebende auswahl, zwischenablage, malebene, vektorebene, füllebene, dateiebene, textebene
    kachelebene, objektebene, bildebene, rasterebene, gruppe maskieren, maskengruppe, schnittgruppe, vektor
    eingefügtes bild, kombinierte form, vereinigungsmenge, differenzmenge, schnittmenge, ausschluss
    calque, nouveau calque, groupe, groupe de calques, calque de groupe, dossier, forme, tracé, tracé transparent, objet
    rectangle arrondi, polygone, ovale, plan de travail, sans titre, sans nom, objet dynamique
    objet dynamique vectoriel
    couleur unie, remplissage couleur, remplissage dégradé, remplissage motif, calque copié, calque collé, vecteur
    sélection flottante, presse-papiers, calque de dessin, calque de peinture, calque vectoriel, calque de remplissage
    calque de fichier, calque de texte, calque de tuiles, calque d'objets, calque d'images, groupe de masques
    image insérée, forme combinée, soustraction
    capa, capa nueva, nueva capa, grupo, grupo de capas, carpeta, forma, trazado, trazado compuesto, trayecto, objeto
    rectángulo, rectángulo redondeado, elipse, polígono, óvalo, imagen, mesa de trabajo, sin título, sin nombre
    relleno de color, relleno de degradado, relleno de motivo, objeto inteligente, objeto inteligente vectorial
    capa pegada, selección flotante, portapapeles, capa de pintura, capa vectorial, capa de relleno, capa de archivo
    capa de texto, capa de patrones, capa de objetos, capa de imagen, grupo de máscara, enmascarar grupo
    imagen insertada, forma combinada, sustracción
    livello, nuovo livello, gruppo, raggruppa, gruppo di livelli, livello di gruppo, tracciato, tracciato composto
    rettangolo, rettangolo arrotondato, ellisse, poligono, immagine, oggetto, tavola disegno, tavola da disegno
    senza nome, senza titolo, riempimento colore, colore di riempimento, riempimento sfumatura, riempimento pattern
    oggetto avanzato, oggetto vettoriale avanzato, oggetto avanzato vettoriale, livello incollato, selezione fluttuante
    livello disegno, livello di disegno, livello vettoriale, livello riempimento, livello file, livello testo
    livello tile, livello di oggetti, livello immagine, gruppo di maschere, immagine inserita, sottrazione
    camada, nova camada, grupo de camadas, agrupar, caminho composto, demarcador, retângulo, retângulo arredondado
    imagem, prancheta, sem título, sem nome, preenchimento de cor, preenchimento de degradê, preenchimento de padrão
    objeto inteligente de vetor, vetor, camada colada, seleção flutuante, área de transferência, camada de pintura
    pintar camada, camada vetorial, camada vectorial, camada de preenchimento, camada de texto, camada de tiles
    camada de objetos, camada de imagens, imagem inserida, subtração
    warstwa, nowa warstwa, grupa, grupa warstw, warstwa grupy, kształt, ścieżka złożona, prostokąt, elipsa, wielokąt
    prostokąt zaokrąglony, zaokrąglony prostokąt, obiekt, obszar roboczy, bez nazwy, wypełnienie kolorem, wektor
    wypełnienie gradientem, wypełnienie wzorkiem, obiekt inteligentny, inteligentny obiekt wektorowy, wklejona warstwa
    oderwane zaznaczenie, warstwa malowania, warstwa wektorów, warstwa wektorowa, warstwa wypełnienia, warstwa pliku
    warstwa tekstowa, warstwa kafelków, warstwa obiektu, warstwa obiektów, warstwa obrazka, wstawiony obraz
    слой, новый слой, группа, сгруппировать, группа слоев, группа слоёв, групповой слой, фигура, контур, объект, эллипс
    составной контур, прямоугольник, скругленный прямоугольник, многоугольник, изображение, монтажная область, вектор
    прямоугольник скругл углы, безымянный, без имени, заливка цветом, градиентная заливка, заливка узором, смарт-объект
    векторный смарт-объект, вставленный слой, плавающее выделение, буфер обмена, обычный слой, векторный слой
    заливаемый слой, файловый слой, текстовый слой, слой тайлов, слой объектов, слой изображений, группа масок
    вставленное изображение, новий шар, група, група шарів, фігура, прямокутник, еліпс, багатокутник, зображення
    вставлений шар, шар малювання, векторний шар, без назви
    laag, nieuwe laag, groep, laaggroep, vorm, samengesteld pad, rechthoek, afgeronde rechthoek, ellips, veelhoek
    afbeelding, tekengebied, naamloos, kleuropvulling, kleurvulling, verloopvulling, patroonvulling, slim object
    slim vectorobject, geplakte laag, zwevende selectie, klembord, tekenlaag, vectorlaag, vullaag, tekstlaag, tilelaag
    objectlaag, afbeelding laag, maskergroep, groep maskeren, ingevoegde afbeelding
    vrstva, nová vrstva, skupina, skupina vrstev, tvar, obdélník, mnohoúhelník, vložená vrstva, vrstva malby
    vektorová vrstva, bez názvu
    レイヤー, 新しいレイヤー, 新規レイヤー, グループ, グループ化, レイヤーグループ, フォルダー, シェイプ, パス, 複合パス
    長方形, 角丸長方形, 矩形, 楕円形, 楕円, 多角形, 三角形, 直線, 線, 画像, オブジェクト, アートボード, フレーム
    名称未設定, べた塗り, グラデーション, パターン, スマートオブジェクト, ベクトルスマートオブジェクト, ベクター
    貼り付けられたレイヤー, フローティング選択範囲, クリップボード, ペイントレイヤー, ベクターレイヤー, ラスターレイヤー
    塗りつぶしレイヤー, テキストレイヤー, タイルレイヤー, オブジェクトレイヤー, 画像レイヤー, マスクグループ
    クリップグループ, 挿入した画像, 合体, 前面オブジェクトで型抜き, 交差, 中マド
    图层, 新建图层, 组, 编组, 图层组, 形状, 形状结合, 路径, 复合路径, 圆角矩形, 椭圆, 椭圆形, 多边形, 直线, 图像, 位图
    对象, 画板, 页面, 未命名, 颜色填充, 渐变填充, 图案填充, 智能对象, 矢量智能对象, 矢量, 被粘贴的图层, 粘贴的图层
    浮动选区, 剪贴板, 颜料图层, 绘画图层, 矢量图层, 填充图层, 文字图层, 图块层, 对象层, 图像图层, 蒙版, 蒙版组, 剪切组
    已插入图像, 联合, 减去, 圖層, 新增圖層, 群組, 圖層群組, 群組圖層, 形狀, 路徑, 複合路徑, 圓角矩形, 橢圓, 橢圓形
    多邊形, 影像, 物件, 工作區域, 色彩填色, 漸層填色, 智慧型物件, 向量智慧型物件, 貼上的圖層, 顏料圖層, 向量圖層
    填充圖層, 圖塊層, 物件層, 圖像圖層
    레이어, 새 레이어, 그룹, 레이어 그룹, 폴더, 모양, 패스, 경로, 컴파운드 패스, 사각형, 직사각형, 타원, 다각형, 폴리곤
    모서리가 둥근 직사각형, 삼각형, 선, 이미지, 오브젝트, 아트보드, 프레임, 제목없음, 색상 칠, 그레이디언트 칠, 패턴 칠
    고급 개체, 벡터 고급 개체, 벡터, 붙여 넣은 레이어, 클립보드, 칠하기 레이어, 벡터 레이어, 채우기 레이어
    텍스트 레이어, 타일 레이어, 오브젝트 레이어, 이미지 레이어, 마스크 그룹, 삽입한 이미지
    """
)
DEFAULT_PATTERN = re.compile(
    r"(new|paint|vector|object|tile|image|layer|compound|rounded|clip|clipping|mask|pasted|linked|placed)?"
    r"(layer|group|folder|shape|path|vector|rect|rectangle|ellipse|circle|oval|polygon|object|image|tile|artboard"
    r"|untitled|figure)s?"
    r"|(group|fill|file|clone|filter|raster|pixel|text|empty|merged)layer"
)
"""English programs put their names together from these words."""

DEFAULT_WITH_A_CAPITAL = _names(
    """
    frame, page, section, component, union, subtract, subtraction, intersect, intersection, exclude, exclusion, line
    triangle, curve, curves, fill, stroke, clip, pixel, visible, merged, transformation, symbols
    rahmen, seite, linie, dreieck, kreis, kurve, bild, sichtbar
    cadre, ligne, cercle, courbe, chemin
    marco, página, línea, triángulo, círculo, curva, unión
    linea, triangolo, cerchio, pagina, unione, visibile
    quadro, linha, triângulo, caminho, união, visível
    ramka, linia, trójkąt, okrąg, ścieżka, obraz, obrazek, widoczny
    фрейм, линия, треугольник, окружность, кривая, папка, видимое
    lijn, driehoek, cirkel, zichtbaar
    """
)
"""Programs begin these with a capital, so in small letters they are a person's words."""

STOCK_SHAPES = _names(
    """
    star, arrow, spiral, mask, clone
    stern, pfeil, spirale, maske
    étoile, flèche, masque
    estrella, flecha, espiral, máscara
    stella, freccia, maschera
    estrela, seta
    gwiazda, strzałka, spirala, maska
    звезда, стрелка, спираль, маска, шар
    ster, pijl, spiraal, masker, pad
    スター, 星形, 矢印, マスク, 箭头, 별, 화살표, 마스크
    """
)
"""Programs' names that are also things which an artist may mean."""

COPY_MARK = re.compile(
    r"[ .-]+\(?(copy|kopia|kopie|kopiëren|copie|copia|cópia|copiar|копия|копія|merged"
    r"|복사|복사본|복사하기|사본)\b[ #\d)]*"
    r"|(?<=.)[ -]*([のを]?コピー|の複製|的?[ -]?副本|拷贝|拷貝|复制|複製|複本|备份|의 사본)[ #\d-]*"
    r"(?=$|[のをコ的副拷复複备])"
    r"|^(copy of|kopie v[oa]n|copier? de|c[oó]piar? d[ei]|kopi[ae]|копи[яї]|копія|사본( -)?)[ -](?=.)"
    r"| ?\((stroke|pasted|eingefügt|collé|pegado|incollato|colado|wklejone|вставлено|geplakt|貼り付け|粘贴|붙여넣기)\)"
)
"""What programs add to the name of a layer that was copied, pasted or outlined."""

SHADOWS = _names(
    """
    shadow, shadows, dropshadow, shading, schatten, schattierung, ombre, ombres, ombrage, sombra, sombras, sombreado
    ombra, cień, cienie, cien, cieniowanie, тень, тени, тінь, тіні, schaduw, schaduwen, stín, stíny, 影, かげ, カゲ
    """
)
SHADOW_ENDINGS = (
    "schatten",
    "schaduw",
    "の影",
    "シャドウ",
    "シャドー",
    "落ち影",
    "阴影",
    "陰影",
    "投影",
    "影子",
    "그림자",
)
"""These languages join the word to its owner's name."""
BACKGROUNDS = _names(
    """
    background, backgrounds, backdrop, bg, hintergrund, arrière, fond, fondo, sfondo, fundo, tło, tlo, фон, тло
    achtergrond, pozadí, 背景, 背景色, 背景颜色, 背景图层, 背景レイヤー, 用紙, 배경, 배경색
    """
)
BACKGROUND_ENDINGS = ("hintergrund", "hintergrundfarbe", "achtergrond", "achtergrondkleur", "背景", "배경")
ARTISTS_AIDS = _names(
    """
    sketch, guide, guides, reference, reference images, ignore, skizze, hilfslinien, referenz, croquis, esquisse
    repères, référence, boceto, guías, referencia, schizzo, bozza, riferimento, esboço, rascunho, guias, referência
    szkic, prowadnice, referencja, эскиз, набросок, направляющие, референс, ескіз, напрямні, schets, hulplijnen
    referentie, náčrt, vodítka, スケッチ, 下書き, 下描き, ラフ, ガイド, 草图, 草圖, 草稿, 参考, 参考线, 參考線, 스케치
    밑그림, 러프, 안내선, 가이드
    """
)
