import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="TableRow",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("seq", models.BigIntegerField()),
                ("played_seq", models.BigIntegerField()),
                ("format", models.SmallIntegerField()),
                ("body", models.TextField()),
                ("keys", models.TextField()),
            ],
            options={
                "db_table": "tables",
            },
        ),
        migrations.CreateModel(
            name="SnapshotRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.BigIntegerField()),
                ("format", models.SmallIntegerField()),
                ("body", models.TextField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="store.tablerow",
                    ),
                ),
            ],
            options={
                "db_table": "snapshots",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("table", "seq"), name="one_snapshot_for_a_number"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="EntryRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.BigIntegerField()),
                ("at", models.BigIntegerField()),
                ("format", models.SmallIntegerField()),
                ("body", models.TextField()),
                ("listed", models.BooleanField()),
                ("contest", models.BigIntegerField(null=True)),
                ("undone_by", models.BigIntegerField(null=True)),
                ("request", models.CharField(max_length=64, null=True)),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="store.tablerow",
                    ),
                ),
            ],
            options={
                "db_table": "entries",
                "indexes": [models.Index(fields=["table", "contest"], name="entries_of_a_contest")],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "seq"), name="one_entry_for_a_number"),
                    models.UniqueConstraint(
                        fields=("table", "request"), name="one_entry_for_a_request"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="DieRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.CharField(max_length=32)),
                ("face", models.SmallIntegerField()),
                ("secret", models.BooleanField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="store.tablerow",
                    ),
                ),
            ],
            options={
                "db_table": "dice",
                "indexes": [models.Index(fields=["table", "seat"], name="dice_of_a_seat")],
            },
        ),
    ]
