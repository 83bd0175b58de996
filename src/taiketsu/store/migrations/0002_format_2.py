from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("store", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="snapshotrow", name="contest", field=models.BigIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="entryrow", name="secret", field=models.BooleanField(null=True)
        ),
    ]
