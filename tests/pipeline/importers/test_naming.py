import pytest

from arkadia.pipeline.importers.naming import read_name


@pytest.mark.parametrize(
    ("name", "meaning", "family", "color", "points"),
    [
        ("trap:spikes", "trap", "spikes", "", None),
        (" Trap : Sharp  Spikes 2 ", "trap", "sharp-spikes", "", None),
        ("gain:coin:2", "gain", "coin", "", 2),
        ("gain:coin +2", "gain", "coin", "", 2),
        ("gain:coin 2", "gain", "coin", "", None),
        ("trap:shadow", "trap", "shadow", "", None),
        ("zone:Orange", "zone", "", "orange", None),
        ("red key", "key", "", "red", None),
        ("Goblin 2", "goblin", "", "", None),
        ("cage:3 copy 2", "cage", "", "", 3),
        ("cage:red:5", "cage", "", "red", 5),
        ("cage 4", "cage", "", "", None),
        ("area:-2", "area", "", "", -2),
        ("Fish 2", None, "fish", "", None),
        ("fish copy", None, "fish", "", None),
        ("fish_02.png", None, "fish", "", None),
        ("Fish (3)", None, "fish", "", None),
        ("Żółw kopia", None, "żółw", "", None),
        ("trap door", None, "trap-door", "", None),
        ("Layer 12", None, "", "", None),
    ],
)
def test_names_give_role_and_family(name, meaning, family, color, points):
    naming = read_name(name)
    assert (naming.meaning, naming.family, naming.color, naming.points) == (meaning, family, color, points)
    assert not naming.why_skipped


@pytest.mark.parametrize(
    "name", ["Shadows", "fish_shadow", "trap:spikes shadow", "BG", "_background_", "Фон", "sketch"]
)
def test_some_names_give_no_item(name):
    assert read_name(name).why_skipped


def each_of(text):
    return [name.strip() for name in text.replace("\n", ",").split(",") if name.strip()]


def test_programs_default_names_name_nothing():
    names = """<Path>, <Zusammengesetzter Pfad>, <パス>, Union, Subtract, Vector 2 (Stroke), Mask group, Frame 12
    Combined-Shape, Oval-Copy-2, Color Fill 1, Vector Smart Object copy 3, Pasted Layer #1, Paint Layer 2 (pasted)
    Inserted Image, Farbfüllung 1, Ebene-Kopie, Objet dynamique vectoriel, Copie de Calque 1, Capa pegada, Trazado 7
    Rettangolo 1 copia, Retângulo 2 cópia, Prostokąt 1, Warstwa. kopia, Warstwa Kafelków 1, Прямоугольник 1 копия 2
    Копия Слой 1, Rechthoek 4, レイヤー 1 のコピー 2, べた塗り 1, 图层 1 拷贝, 形状结合备份 3, 圖層 2 的副本
    Line 3, 레이어 1 복사, 사본 - 레이어 2, 패스_822, _Image1, Layer 1 Merged"""
    assert [name for name in each_of(names) if not read_name(name).is_blank] == []


def test_a_persons_words_stay_names():
    names = each_of("star, Star, ring, Ring, frame, line, union, pad, café, 電影, 魚, кит, 물고기, kopiarka, 🐸")
    assert [read_name(name).family for name in names] == [name.lower() for name in names]
    assert [read_name(name).family for name in ("item:Frame", "item:path", "claw (Stroke)")] == [
        "frame",
        "path",
        "claw",
    ]


def test_copies_keep_their_family_in_any_language():
    names = "Kopie von Nemo, Nemo-Kopie, Copia de nemo, nemo cópia 2, Kopia Nemo, nemo のコピー, nemo 副本 2, nemo 복사"
    assert {read_name(name).family for name in each_of(names)} == {"nemo"}


@pytest.mark.parametrize(
    ("reason", "names"),
    [
        ("a shadow", "żaba cień, ombra, Schlagschatten, schaduw 2, 影, 魚の影, 鱼阴影, 물고기 그림자, trap:魚の影"),
        ("the background", "tło, Plano de fundo, Achtergrond, Arrière-plan, 背景 のコピー, 森林背景, 배경"),
        ("an artist's aid", "Szkic 2, Skizze, Repères, эскиз, 下書き, 草图, 안내선"),
    ],
)
def test_skipped_names_in_other_languages(reason, names):
    assert {name: read_name(name).why_skipped for name in each_of(names)} == dict.fromkeys(each_of(names), reason)
