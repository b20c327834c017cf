import gridhall.infrastructure.ApiClient
import gridhall.infrastructure.Serializer
import java.io.File

/** Covers the routes that no game here calls: each recorded reply must fit its generated class and lose nothing. */
fun readEveryExample(recorded: File) {
    val methods = File(ApiClient::class.java.protectionDomain.codeSource.location.toURI())
        .resolve("gridhall/apis")
        .list { _, name -> name.endsWith("Api.class") }!!
        .flatMap { Class.forName("gridhall.apis." + it.removeSuffix(".class")).declaredMethods.asList() }
        .associateBy { it.name }

    var count = 0
    for ((operation, call) in fields(Serializer.moshi.adapter(Any::class.java).fromJson(recorded.readText()))) {
        for (reply in fields(fields(call)["replies"]).values.mapNotNull { fields(it)["application/json"] }) {
            val adapter = Serializer.moshi.adapter<Any>(methods.getValue(operation).genericReturnType)
            requireKept(operation, reply, adapter.toJsonValue(adapter.fromJsonValue(reply)))
            count++
        }
    }
    check(count > 0)
    println("$count recorded replies were read whole")
}

private fun fields(json: Any?): Map<String, Any?> = (json as? Map<*, *>).orEmpty().mapKeys { "${it.key}" }

/** Numbers and times come back spelt in other ways, so of a plain value it only asks that it is known and there. */
private fun requireKept(path: String, sent: Any?, kept: Any?) {
    when (sent) {
        is Map<*, *> -> sent.forEach { (name, value) -> requireKept("$path.$name", value, (kept as? Map<*, *>)?.get(name)) }
        is List<*> -> sent.forEachIndexed { i, item -> requireKept("$path[$i]", item, (kept as? List<*>)?.getOrNull(i)) }
    }
    check((sent == null) == (kept == null) && kept != "unknown_default_open_api") { "$path: $sent was read as $kept" }
}
