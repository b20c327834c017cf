package dev.gridhall.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridhall.platform.SiteProperties;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.resource.ResourceTransformer;
import org.springframework.web.servlet.resource.ResourceTransformerChain;
import org.springframework.web.servlet.resource.TransformedResource;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Writes the operator's settings into the client's pages, manifest and embed script as they are served. */
@Component
class PageBranding implements ResourceTransformer {

    private final SiteProperties site;
    private final EmbedProperties embed;
    private final Logo logo;
    private final JsonMapper json;

    PageBranding(SiteProperties site, EmbedProperties embed, Logo logo, JsonMapper json) {
        this.site = site;
        this.embed = embed;
        this.logo = logo;
        this.json = json;
    }

    @Override
    public Resource transform(HttpServletRequest request, Resource file, ResourceTransformerChain chain)
            throws IOException {
        String text = file.getContentAsString(UTF_8);
        String branded = "manifest.json".equals(file.getFilename()) ? manifest(text) : page(text);
        return new TransformedResource(file, branded.getBytes(UTF_8));
    }

    private String page(String template) {
        return template.replace("{{touchIcon}}", site.logo() == null ? "img/icon-192.png" : Logo.ADDRESS)
                .replace("{{embedOrigins}}", String.join(" ", embed.origins()))
                .replace("{{url}}", site.url() == null ? "" : escaped(site.addressOf("/")))
                .replace("{{name}}", escaped(site.name()));
    }

    private String manifest(String template) {
        ObjectNode manifest = json.readValue(template, ObjectNode.class).put("name", site.name());
        if (site.accent() != null) {
            manifest.put("theme_color", site.accent());
        }
        if (site.logo() != null) {
            manifest.putArray("icons")
                    .addObject()
                    .put("src", Logo.ADDRESS)
                    .put("sizes", "any")
                    .put("type", logo.type().toString());
        }
        return json.writeValueAsString(manifest);
    }

    private static String escaped(String text) {
        return HtmlUtils.htmlEscape(text, UTF_8.name());
    }
}
