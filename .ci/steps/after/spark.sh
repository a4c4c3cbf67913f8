# Tests the Spark module on a standalone cluster on loopback, with the tool that was just packaged.
# Only the jars and scripts of conda-forge's pyspark are needed, so Python is left out.
spark=$(mktemp -d)
trap 'rm -rf "$spark"' EXIT
micromamba create -y -q -p "$spark/env" -c conda-forge --no-deps pyspark=4.1.2
submit=$(find "$spark/env" -path '*/pyspark/bin/spark-submit')
SPARK_HOME=${submit%/bin/*} mvn -B -Pspark,lint,ci -pl campaign/spark clean verify
