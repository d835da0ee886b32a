UNSHAPED = ["影の騎士団ギルド", "검은 달 길드", "龙骨商会", "🐉"]
SHAPED = ["نقابة الملح", "מסדר הירח", "क्षत्रिय मित्र संघ", "สมาคมน้ำผึ้ง", "👩🏽‍🚀🇯🇵", "Fort قلعة 12 (東)"]
NAMES = UNSHAPED + SHAPED
LONG = "The Most Honourable Company of Drowned Bellringers and Their Long-Suffering Apprentices of the Coast"
