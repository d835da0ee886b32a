from bot.cogs.feast.cards.ingredients import entry, pool
from bot.ui.card import Accent, Button, Card, Choice, Download, Form, Menu, Question, Style, page_of
from bot.ui.documents import document, file_name, paragraph
from bot.ui.markup import bold, dotted, lines, small, to_markdown
from mechanics.core.text import TEXT_LENGTH, counted
from mechanics.feast.cookbook import Recipe
from mechanics.feast.flavors import flavor_pool, flavor_words


def record(recipe: Recipe) -> str:
    if not recipe.ratings:
        return "Not cooked yet"
    best = f"best of {counted(len(recipe.ratings), 'try', 'tries')}" * (len(recipe.ratings) > 1)
    return dotted(f"Meal Rating {max(recipe.ratings)}", best)


def contents(recipes: list[Recipe], page: int) -> Card:
    shown, turns = page_of(recipes, page, 10, "cookbook.page")
    entries = [lines(bold(r.name), small(dotted(pool(flavor_pool(r.profile)), record(r)))) for r in shown]
    return Card(
        "Cookbook",
        lines(*entries) or "No recipes yet. Every dish cooked with /feast is written here.",
        Menu("Open a recipe", [Choice(recipe.name, recipe.key) for recipe in shown], "recipe.open"),
        turns,
        accent=Accent.HEARTH,
    )


def recipe_card(recipe: Recipe) -> Card:
    return Card(
        recipe.name,
        recipe.description,
        lines(*map(entry, recipe.ingredients)),
        recipe.method and f"Method: {recipe.method}",
        lines(
            bold(record(recipe)),
            small(dotted(flavor_words(recipe.profile), pool(flavor_pool(recipe.profile)))),
        ),
        [
            Button("Cook it again", "recipe.cook", recipe, style=Style.PRIMARY),
            Button("Write it up", "recipe.write", recipe),
        ],
        accent=Accent.HEARTH,
    )


def recipe_form(recipe: Recipe) -> Form:
    questions = [
        Question("name", "Name", recipe.name),
        Question("description", "Description", recipe.description, required=False, length=TEXT_LENGTH),
        Question("method", "How it is prepared", recipe.method, required=False, length=TEXT_LENGTH),
    ]
    return Form("Write up the recipe", questions, "recipe.written", recipe)


def cookbook_file(campaign: str, recipes: list[Recipe]) -> Download:
    pages = []
    for recipe in recipes:
        ingredients = "\n".join("- " + paragraph(entry(ingredient)) for ingredient in recipe.ingredients)
        pages += [f"## {to_markdown(recipe.name)}", paragraph(recipe.description), ingredients]
        pages += [paragraph(recipe.method), paragraph(bold(record(recipe)))]
    return document(file_name(campaign, "-cookbook.md"), f"{campaign}: the cookbook", pages)
